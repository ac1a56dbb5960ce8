/* A hand on the mouse, the stick or the keys, and how fast it can change the thief's course. */
#pragma once

#include "games/thief/rules/state.h"

/* What the hand is on. */
typedef enum
{
  THIEF_MOUSE,
  THIEF_STICK,
  THIEF_KEYS,
} ThiefDevice;

/* Start it zeroed. */
typedef struct
{
  ThiefDevice device;
  ThiefPoint at; /* of the thief */
  ThiefPoint velocity;
  ThiefPoint aim; /* the velocity that it is going for */
  int key_ticks;  /* as in Thief */
} ThiefHand;

/* Takes on the device and the motion of the player, who gives @input in @game. */
void thief_hand_follow (ThiefHand *self, const Thief *game, const GkInput *input);

/* The aims that it can take. The first is to stand still. */
int thief_hand_count_aims (const ThiefHand *self);
ThiefPoint thief_hand_get_aim (const ThiefHand *self, int index);

/* Plays one tick with @aim. The second also returns the input that does so. */
void thief_hand_move (ThiefHand *self, ThiefPoint aim);
GkInput thief_hand_play (ThiefHand *self, ThiefPoint aim);
