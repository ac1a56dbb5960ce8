#include "games/dungeon/content/actions.h"

#include <glib/gi18n.h>

const GkActionKind dun_actions[] = {
  { "confirm", N_ ("Climb, go there, or use"), "enter", "A", { "KP_Enter" } },
  { "inspect", N_ ("Inspect"), "i", "Y" },
  { "explore", N_ ("Explore"), "x", "X" },
  { "fight", N_ ("Go for the nearest monster"), "t", "RS", .gives_way = TRUE },
  { "ability_1", N_ ("First ability"), "at_q", "R←", .gives_way = TRUE },
  { "ability_2", N_ ("Second ability"), "at_e", "R→", .gives_way = TRUE },
  { "take", N_ ("Take or drop"), "g", "LT" },
  { "survey", N_ ("List what is in view"), "v", "LB" },
  { "status", N_ ("Tell how you are"), "c" },
  { "pack", N_ ("Go to the pack"), "b", "RB" },
  { "share", N_ ("Flag a cell, or give an item"), "f", "LS" },
  { "history", N_ ("Show earlier messages"), "m", .gives_way = TRUE },
  { "look", N_ ("Switch between pictures and letters"), "f2", .gives_way = TRUE },
  { "zoom_in", N_ ("Zoom in"), "page_up", "R↑", { "KP_Add" }, '+', '=' },
  { "zoom_out", N_ ("Zoom out"), "page_down", "R↓", { "KP_Subtract" }, '-' },
  { "item_1", N_ ("First item"), "1" },
  { "item_2", N_ ("Second item"), "2" },
  { "item_3", N_ ("Third item"), "3" },
  { "item_4", N_ ("Fourth item"), "4" },
  { "item_5", N_ ("Fifth item"), "5" },
  { "item_6", N_ ("Sixth item"), "6" },
  { NULL },
};
