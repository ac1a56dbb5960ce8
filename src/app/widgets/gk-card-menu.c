#include "app/widgets/gk-card-menu.h"

#include "app/gk-popovers.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* Returns the new section, which @menu owns. @heading may be NULL. */
static GMenu *
add_section (GMenu *menu, const char *heading)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, heading, G_MENU_MODEL (section));
  return section;
}

/* Consumes @target if it is floating. */
static void
add_item (GMenu *section, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (section, item);
}

static void
add_new_runs (GMenu *menu, GkRunManager *runs, const GkRules *rules)
{
  GMenu *section = add_section (menu, NULL);

  /* Without a saved run, the card's own button does this. */
  if (gk_run_manager_get_saved_level (runs, rules) > 0)
    add_item (section, _ ("Start a New Run"), "run.play", g_variant_new_string (rules->id));
  add_item (section, _ ("Practice"), "run.practice", g_variant_new_string (rules->id));
}

/* @choice is a setting and its value. */
static void
choose_board (GSimpleAction *action, GVariant *choice, GkSettings *settings)
{
  int setting, value;

  g_variant_get (choice, "(ii)", &setting, &value);
  g_simple_action_set_state (action, choice);
  gk_settings_set (settings, setting, value);
}

static void
add_boards (GMenu *menu, GtkMenuButton *button, GkSettings *settings, const GkOption *option)
{
  GMenu *section = add_section (menu, _ (option->name));
  GkSetting setting = gk_settings_find_option (settings, option);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
    "board", G_VARIANT_TYPE ("(ii)"),
    g_variant_new ("(ii)", setting, gk_settings_get (settings, setting)));

  g_signal_connect_object (action, "change-state", G_CALLBACK (choose_board), settings, 0);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (button), "card", G_ACTION_GROUP (group));
  for (int i = 0; i < option->choices->length; i++)
    {
      g_autofree char *name = gk_option_name_choice (option, i);

      add_item (section, name, "card.board", g_variant_new ("(ii)", setting, i));
    }
}

static void
add_coop (GMenu *menu, const GkRules *rules)
{
  GMenu *section = add_section (menu, _ ("With a Friend on Another Computer"));

  add_item (section, _ ("Host Game"), "coop.host", g_variant_new_string (rules->id));
  add_item (section, _ ("Join Game"), "coop.join", g_variant_new_string (rules->id));
}

void
gk_card_menu_build (GtkMenuButton *button, GkModel *model, const GkRules *rules)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button));
  g_return_if_fail (GK_IS_MODEL (model));
  g_return_if_fail (rules != NULL);

  const GkOption *board = gk_rules_find_option (rules, GK_OPTION_BOARD);
  g_autoptr (GMenu) menu = g_menu_new ();

  add_new_runs (menu, model->runs, rules);
  if (board != NULL)
    add_boards (menu, button, model->settings, board);
  if (rules->coop != NULL)
    add_coop (menu, rules);
  gk_menu_button_set_menu (button, G_MENU_MODEL (menu));
}
