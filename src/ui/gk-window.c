#include "ui/gk-window.h"

#include "config.h"
#include "games/gk-games.h"
#include "net/gk-session.h"
#include "ui/gk-comfort.h"
#include "ui/gk-dialogs.h"
#include "ui/gk-pair-actions.h"
#include "ui/gk-run-actions.h"
#include "ui/gk-scaling.h"
#include "ui/gk-sizing.h"
#include "ui/gk-toolkit.h"
#include "ui/gk-zoom.h"
#include "ui/input/gk-controls.h"
#include "ui/input/gk-key-gate.h"
#include "ui/input/gk-pad-router.h"
#include "ui/pages/gk-characters-page.h"
#include "ui/pages/gk-game-page.h"
#include "ui/pages/gk-host-page.h"
#include "ui/pages/gk-join-page.h"
#include "ui/pages/gk-kits-page.h"
#include "ui/pages/gk-menu-page.h"
#include "ui/pages/gk-practice-page.h"
#include "ui/pages/gk-preferences-page.h"
#include "ui/pages/gk-profile-page.h"
#include "ui/pages/gk-result-page.h"
#include "ui/pages/gk-rules-page.h"
#include "ui/pages/gk-scores-page.h"
#include "ui/pages/gk-users-page.h"
#include "ui/widgets/gk-image.h"
#include "ui/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* By then the menu has its final size, and all its art. */
#define SETTLE_MS 600

struct _GkWindow
{
  AdwApplicationWindow parent_instance;

  GkImage *sky;
  GtkStack *stack;
  GtkWidget *banner;

  GkKeeper *keeper;
  guint settings_source;
  guint settle_source;
  const GkRules *topic;
  GtkWidget *door; /* the menu's button that led to the page on show, or NULL */
};

G_DEFINE_FINAL_TYPE (GkWindow, gk_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
has_run (GkWindow *self)
{
  return gk_keeper_get_game (self->keeper) != NULL;
}

static gboolean
has_kits (GkWindow *self)
{
  return self->topic->kits != NULL;
}

static gboolean
has_pair (GkWindow *self)
{
  return self->topic->pair != NULL;
}

static const struct
{
  const char *name;
  GType (*get_type) (void);
  gboolean (*is_open) (GkWindow *self); /* NULL if it always is */
} pages[] = {
  { "menu", gk_menu_page_get_type },
  { "users", gk_users_page_get_type },
  { "characters", gk_characters_page_get_type },
  { "kits", gk_kits_page_get_type, has_kits },
  { "host", gk_host_page_get_type, has_pair },
  { "join", gk_join_page_get_type, has_pair },
  { "rules", gk_rules_page_get_type },
  { "scores", gk_scores_page_get_type },
  { "practice", gk_practice_page_get_type },
  { "profile", gk_profile_page_get_type },
  { "preferences", gk_preferences_page_get_type },
  { "game", gk_game_page_get_type, has_run },
  { "result", gk_result_page_get_type, has_run },
};

/* A page is built when it is first shown, which keeps the start quick. */
static GtkWidget *
get_page (GkWindow *self, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      if (!g_str_equal (pages[i].name, name) ||
          (pages[i].is_open != NULL && !pages[i].is_open (self)))
        continue;
      if (gtk_stack_get_child_by_name (self->stack, name) == NULL)
        gtk_stack_add_named (self->stack,
                             GTK_WIDGET (gk_page_new (pages[i].get_type (), self->keeper)), name);
      return gtk_stack_get_child_by_name (self->stack, name);
    }
  return NULL;
}

/* One with the store shows on every page. Those with the settings show on the menu, which comes
 * first. */
static void
show_problem (GkWindow *self)
{
  const char *const *others = gk_settings_get_problems (gk_keeper_get_settings (self->keeper));
  g_autofree char *problem = g_strdup (gk_store_get_problem (gk_keeper_get_store (self->keeper)));

  if (problem == NULL && others[0] != NULL &&
      GK_IS_MENU_PAGE (gtk_stack_get_visible_child (self->stack)))
    problem =
      g_strjoin (" ", others[0], others[1] != NULL ? _ ("Preferences lists more.") : NULL, NULL);
  gk_label_set_or_hide (GTK_LABEL (self->banner), problem);
}

static void
show_page (GkWindow *self, const char *name)
{
  gboolean own_scores = g_str_equal (name, "my-scores");
  GtkWidget *page = get_page (self, own_scores ? "scores" : name);
  GtkWidget *before = gtk_stack_get_visible_child (self->stack);

  if (page == NULL)
    return;
  if (GK_IS_MENU_PAGE (page))
    gk_session_end (gk_session_of (self->keeper));
  if (GK_IS_MENU_PAGE (page) && has_run (self))
    gk_keeper_leave (self->keeper);
  /* A score is stored before it is shown, or else the banner says that it is not. */
  if (GK_IS_RESULT_PAGE (page) && before != page)
    gk_store_report_delay (gk_keeper_get_store (self->keeper));

  gtk_widget_set_visible (GTK_WIDGET (self->sky), !GK_IS_GAME_PAGE (page));
  gk_widget_set_class (GTK_WIDGET (self), "playing", GK_IS_GAME_PAGE (page));
  gtk_stack_set_visible_child (self->stack, page);
  if (before != page)
    gk_key_gate_leave_page (before);
  if (own_scores)
    gk_scores_page_turn_to_own (GK_SCORES_PAGE (page));
  gk_page_enter (GK_PAGE (page), self->topic);
  show_problem (self);
}

static void
show (GSimpleAction *action, GVariant *name, gpointer self)
{
  GkWindow *window = self;
  gboolean from_menu = GK_IS_MENU_PAGE (gtk_stack_get_visible_child (window->stack));

  window->door = from_menu ? gtk_window_get_focus (GTK_WINDOW (window)) : NULL;
  show_page (self, g_variant_get_string (name, NULL));
}

static void
go_back (GSimpleAction *action, GVariant *unused, gpointer data)
{
  GkWindow *self = data;
  GkGame *game = gk_keeper_get_game (self->keeper);
  GtkWidget *page = gtk_stack_get_visible_child (self->stack);

  if (GK_PAGE_GET_CLASS (page)->dismiss != NULL &&
      GK_PAGE_GET_CLASS (page)->dismiss (GK_PAGE (page)))
    return;
  /* A look at the rules does not end a wait for a friend. */
  if (game == NULL && gk_session_get_state (gk_session_of (self->keeper)) != GK_SESSION_IDLE &&
      (GK_IS_RULES_PAGE (page) || GK_IS_PREFERENCES_PAGE (page)))
    gtk_widget_activate_action (data, "pair.again", NULL);
  else if (game == NULL || GK_IS_GAME_PAGE (page) || GK_IS_RESULT_PAGE (page) ||
           GK_IS_HOST_PAGE (page) || GK_IS_JOIN_PAGE (page))
    show_page (self, "menu");
  else
    show_page (self, gk_game_get_status (game)->outcome == GK_PLAYING ? "game" : "result");
  if (game == NULL && self->door != NULL)
    gtk_widget_grab_focus (g_steal_pointer (&self->door));
}

static void
set_topic (GkWindow *self, const GkRules *rules)
{
  self->topic = gk_rules_get_solo (rules);
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "game")),
    g_variant_new_string (self->topic->id));
}

static void
refresh_page (GkWindow *self)
{
  gk_page_show_topic (GK_PAGE (gtk_stack_get_visible_child (self->stack)), self->topic);
}

static void
show_notice (GkWindow *self)
{
  GkStore *store = gk_keeper_get_store (self->keeper);
  const char *notice = gk_store_get_overview (store)->notice;

  if (notice == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gk_dialog_tell (GTK_WIDGET (self), _ ("A Damaged File Was Replaced"), notice);
  gk_store_dismiss_notice (store);
}

static void
follow_store (GkWindow *self)
{
  GkPage *page = GK_PAGE (gtk_stack_get_visible_child (self->stack));

  if (GK_PAGE_GET_CLASS (page)->read_store != NULL)
    GK_PAGE_GET_CLASS (page)->read_store (page, self->topic);
  show_notice (self);
}

static void
choose_game (GSimpleAction *action, GVariant *id, gpointer data)
{
  GkWindow *self = data;
  const GkRules *rules = gk_games_find (g_variant_get_string (id, NULL), NULL);

  if (rules == NULL)
    return;
  set_topic (self, rules);
  refresh_page (self);
}

static void
follow_run (GkWindow *self)
{
  GkGame *game = gk_keeper_get_game (self->keeper);

  if (game == NULL)
    return;
  self->door = NULL;
  set_topic (self, gk_game_get_rules (game));
  show_page (self, "game");
}

static void
follow_style (GkWindow *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gk_widget_set_class (GTK_WIDGET (self), "dark", dark);
  gk_widget_set_class (GTK_WIDGET (self), "stark", gk_comfort_get ().high_contrast);
  gk_image_set_picture (self->sky, dark ? "menu/skyline" : "menu/skyline-day");
}

/* GTK would hide it a few seconds after the last key. */
static void
keep_focus_visible (GtkWindow *self)
{
  if (!gtk_window_get_focus_visible (self))
    gtk_window_set_focus_visible (self, TRUE);
}

static void
show_settings (gpointer data)
{
  GkWindow *self = data;
  GtkWidget *page = gtk_stack_get_visible_child (self->stack);

  self->settings_source = 0;

  show_problem (self);
  if (GK_IS_MENU_PAGE (page) || GK_IS_PREFERENCES_PAGE (page))
    refresh_page (self);
}

/* Not at once: the list that made the change must not be rebuilt while it is still at work. */
static void
follow_settings (GkWindow *self)
{
  if (self->settings_source == 0)
    self->settings_source = g_idle_add_once (show_settings, self);
}

static void
settle (gpointer data)
{
  GkWindow *self = data;

  self->settle_source = 0;
  gk_toolkit_load_icon ();
  gk_pad_router_attach (GTK_WINDOW (self));
  if (!GK_IS_MENU_PAGE (gtk_stack_get_visible_child (self->stack)))
    return;
  gk_image_keep_for_next_start (GTK_WIDGET (self));
  /* These have enough to do on opening without being built too. */
  get_page (self, "scores");
  get_page (self, "profile");
}

GkWindow *
gk_window_new (GtkApplication *application, GkKeeper *keeper)
{
  GkWindow *self = g_object_new (GK_TYPE_WINDOW, "application", application, NULL);

  self->keeper = g_object_ref (keeper);
  g_signal_connect_object (keeper, "notify::game", G_CALLBACK (follow_run), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gk_keeper_get_store (keeper), "notify::problem",
                           G_CALLBACK (show_problem), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gk_keeper_get_store (keeper), "reloaded", G_CALLBACK (follow_store),
                           self, G_CONNECT_SWAPPED);
  gk_sizing_attach (GTK_WINDOW (self), gk_keeper_get_settings (keeper));
  g_signal_connect_object (gk_keeper_get_settings (keeper), "changed", G_CALLBACK (follow_settings),
                           self, G_CONNECT_SWAPPED);
  gk_run_actions_install (GTK_WIDGET (self), self->stack, keeper);
  gk_pair_actions_install (GTK_WIDGET (self), self->stack, keeper);
  gk_controls_set_default (gk_controls_new (gk_keeper_get_settings (keeper)));
  gk_key_gate_install ();
  gk_controls_add_shortcut (GTK_WIDGET (self), GK_ACTION_RESTART, "run.again");

  gk_zoom_attach (GTK_WINDOW (self));
  gk_scaling_attach (GTK_WINDOW (self));
  self->settle_source = g_timeout_add_once (SETTLE_MS, settle, self);
  set_topic (self, gk_games[0]);
  show_page (self, "menu");
  g_signal_connect_after (self, "map", G_CALLBACK (show_notice), NULL);
  return self;
}

static void
gk_window_finalize (GObject *object)
{
  g_clear_handle_id (&GK_WINDOW (object)->settings_source, g_source_remove);
  g_clear_handle_id (&GK_WINDOW (object)->settle_source, g_source_remove);
  g_clear_object (&GK_WINDOW (object)->keeper);

  G_OBJECT_CLASS (gk_window_parent_class)->finalize (object);
}

static void
gk_window_class_init (GkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_window_finalize;

  gk_widgets_register ();
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/gk-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GkWindow, sky);
  gtk_widget_class_bind_template_child (widget_class, GkWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, GkWindow, banner);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");
}

static void
gk_window_init (GkWindow *self)
{
  static const GActionEntry actions[] = { { "show", show, "s" },
                                          { "back", go_back },
                                          { "game", NULL, "s", "''", choose_game } };

  gtk_widget_init_template (GTK_WIDGET (self));
  gk_label_announce_changes (GTK_LABEL (self->banner));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gk_stack_hide_covered_pages (self->stack);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_style), self, G_CONNECT_SWAPPED);
  gk_comfort_follow (self, G_CALLBACK (follow_style));
  g_signal_connect (self, "notify::focus-visible", G_CALLBACK (keep_focus_visible), NULL);
  follow_style (self);
}
