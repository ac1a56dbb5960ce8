#include "app/gk-navigator.h"

#include "app/gk-style.h"
#include "app/pages/gk-characters-page.h"
#include "app/pages/gk-daily-page.h"
#include "app/pages/gk-game-page.h"
#include "app/pages/gk-host-page.h"
#include "app/pages/gk-join-page.h"
#include "app/pages/gk-menu-page.h"
#include "app/pages/gk-pick-page.h"
#include "app/pages/gk-practice-page.h"
#include "app/pages/gk-preferences-page.h"
#include "app/pages/gk-profile-page.h"
#include "app/pages/gk-replay-page.h"
#include "app/pages/gk-result-page.h"
#include "app/pages/gk-rules-page.h"
#include "app/pages/gk-scores-page.h"
#include "app/pages/gk-shortcuts-page.h"
#include "app/pages/gk-users-page.h"
#include "app/pages/gk-victory-page.h"
#include "app/pages/gk-way-out-page.h"
#include "games/gk-games.h"
#include "view/input/gk-key-filter.h"

/* The page that a replay was opened from, as it was left. */
typedef struct
{
  GtkWidget *page;
  GtkWidget *focus; /* a weak pointer */
  const GkRules *game;
  gboolean has_missed_reload;
} Covered;

struct _GkNavigator
{
  GObject parent_instance;

  GtkStack *stack;
  GkModel *model;
  GkNetSession *session;
  const GkRules *game;
  GtkWidget *opener;             /* the menu button that opened the visible page, or NULL */
  gboolean is_naming_new_player; /* the users page was opened by win.new-player */
  gboolean shows_own_scores;     /* the scores page was last opened from the profile */
  guint settings_source;

  const char *watching; /* the name of the page that has a replay, or NULL */
  Covered covered;
};

G_DEFINE_FINAL_TYPE (GkNavigator, gk_navigator, G_TYPE_OBJECT)

static gboolean
has_run (GkNavigator *self)
{
  return gk_run_manager_get_run (self->model->runs) != NULL;
}

static gboolean
has_leg (GkNavigator *self)
{
  return has_run (self) && gk_run_is_leg (gk_run_manager_get_run (self->model->runs));
}

static gboolean
has_victory (GkNavigator *self)
{
  return gk_victory_page_can_show (gk_run_manager_get_run (self->model->runs));
}

static gboolean
has_pick (GkNavigator *self)
{
  return gk_rules_find_option (self->game, GK_OPTION_PICK) != NULL;
}

static gboolean
has_coop (GkNavigator *self)
{
  return self->game->coop != NULL;
}

static gboolean
has_replay (GkNavigator *self)
{
  return g_strcmp0 (self->watching, "replay") == 0;
}

static gboolean
has_way_out (GkNavigator *self)
{
  return g_strcmp0 (self->watching, "way-out") == 0;
}

static const struct
{
  const char *name;
  GType (*get_type) (void);
  gboolean (*is_available) (GkNavigator *self); /* NULL if it is always available */
} pages[] = {
  { "menu", gk_menu_page_get_type },
  { "users", gk_users_page_get_type },
  { "characters", gk_characters_page_get_type },
  { "daily", gk_daily_page_get_type },
  { "pick", gk_pick_page_get_type, has_pick },
  { "host", gk_host_page_get_type, has_coop },
  { "join", gk_join_page_get_type, has_coop },
  { "rules", gk_rules_page_get_type },
  { "scores", gk_scores_page_get_type },
  { "practice", gk_practice_page_get_type },
  { "profile", gk_profile_page_get_type },
  { "preferences", gk_preferences_page_get_type },
  { "shortcuts", gk_shortcuts_page_get_type },
  { "game", gk_game_page_get_type, has_run },
  { "victory", gk_victory_page_get_type, has_victory },
  { "result", gk_result_page_get_type, has_run },
  { "replay", gk_replay_page_get_type, has_replay },
  { "way-out", gk_way_out_page_get_type, has_way_out },
};

/* A page is built when it is first shown, which keeps the start quick. */
static GtkWidget *
get_page (GkNavigator *self, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      if (!g_str_equal (pages[i].name, name) ||
          (pages[i].is_available != NULL && !pages[i].is_available (self)))
        continue;
      if (!g_str_equal (name, "menu"))
        gk_style_load_all ();
      if (gtk_stack_get_child_by_name (self->stack, name) == NULL)
        gtk_stack_add_named (
          self->stack, GTK_WIDGET (gk_page_new (pages[i].get_type (), self->model, self->session)),
          name);
      return gtk_stack_get_child_by_name (self->stack, name);
    }
  return NULL;
}

static GtkWindow *
get_window (GkNavigator *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->stack)));
}

GkModel *
gk_navigator_get_model (GkNavigator *self)
{
  g_return_val_if_fail (GK_IS_NAVIGATOR (self), NULL);

  return self->model;
}

GtkWidget *
gk_navigator_get_page (GkNavigator *self)
{
  g_return_val_if_fail (GK_IS_NAVIGATOR (self), NULL);

  return gtk_stack_get_visible_child (self->stack);
}

gboolean
gk_navigator_is_on (GkNavigator *self, const char *name)
{
  g_return_val_if_fail (GK_IS_NAVIGATOR (self), FALSE);

  return g_strcmp0 (gtk_stack_get_visible_child_name (self->stack), name) == 0;
}

gboolean
gk_navigator_is_playing (GkNavigator *self)
{
  g_return_val_if_fail (GK_IS_NAVIGATOR (self), FALSE);

  GtkWidget *page = gk_navigator_get_page (self);

  return GK_IS_GAME_PAGE (page) || GK_IS_VICTORY_PAGE (page) || GK_IS_WATCH_PAGE (page);
}

static void
stop_watching (GkNavigator *self)
{
  if (self->watching != NULL)
    gk_watch_page_stop (GK_WATCH_PAGE (get_page (self, self->watching)));
  self->watching = NULL;
}

/* Whether going back from @page returns to what was going on before it. */
static gboolean
is_detour (GtkWidget *page)
{
  return GK_IS_RULES_PAGE (page) || GK_IS_PREFERENCES_PAGE (page) || GK_IS_SHORTCUTS_PAGE (page);
}

static void
switch_to (GkNavigator *self, GtkWidget *page)
{
  GtkWidget *before = gk_navigator_get_page (self);

  gtk_stack_set_visible_child (self->stack, page);
  if (!GK_IS_USERS_PAGE (page))
    self->is_naming_new_player = FALSE;
  if (before != page)
    gk_key_filter_leave_page (before);
  if (!GK_IS_WATCH_PAGE (page) && !is_detour (page))
    stop_watching (self);
}

static void
open_page (GkNavigator *self, const char *name)
{
  gboolean own_scores = g_str_equal (name, "my-scores");
  GtkWidget *page = get_page (self, own_scores ? "scores" : name);
  GtkWidget *before = gk_navigator_get_page (self);

  if (page == NULL)
    return;
  if (GK_IS_MENU_PAGE (page))
    gk_net_session_end (self->session);
  if ((GK_IS_MENU_PAGE (page) && has_run (self)) || (GK_IS_DAILY_PAGE (page) && has_leg (self)))
    gk_run_manager_leave (self->model->runs);
  /* If the score that is about to be shown has not been written yet, make the banner say so. */
  if (GK_IS_RESULT_PAGE (page) && before != page)
    gk_store_report_delay (self->model->store);

  switch_to (self, page);
  if (GK_IS_SCORES_PAGE (page))
    self->shows_own_scores = own_scores;
  if (own_scores)
    gk_scores_page_show_own_scores (GK_SCORES_PAGE (page));
  gtk_widget_grab_focus (gk_page_refresh (GK_PAGE (page), self->game));
}

void
gk_navigator_show_day (GkNavigator *self, int day)
{
  g_return_if_fail (GK_IS_NAVIGATOR (self));

  gk_daily_page_set_day (GK_DAILY_PAGE (get_page (self, "daily")), day);
  open_page (self, "daily");
}

void
gk_navigator_show (GkNavigator *self, const char *name)
{
  g_return_if_fail (GK_IS_NAVIGATOR (self));
  g_return_if_fail (name != NULL);

  self->opener =
    gk_navigator_is_on (self, "menu") ? gtk_window_get_focus (get_window (self)) : NULL;
  if (g_str_equal (name, "daily"))
    gk_navigator_show_day (
      self, has_leg (self) ? gk_run_get_setup (gk_run_manager_get_run (self->model->runs))->day
                           : GK_NO_DAY);
  else
    open_page (self, name);
}

static void
show_day (GSimpleAction *action, GVariant *day, gpointer self)
{
  gk_navigator_show_day (self, CLAMP (g_variant_get_int32 (day), GK_FIRST_DAY, GK_LAST_DAY));
}

static void
show (GSimpleAction *action, GVariant *name, gpointer data)
{
  GkNavigator *self = data;
  const char *page = g_variant_get_string (name, NULL);

  if (self->is_naming_new_player && g_str_equal (page, "menu") &&
      gk_users_get_current (self->model->users)->id != GK_GUEST)
    page = "characters";
  gk_navigator_show (self, page);
}

static void
name_new_player (GSimpleAction *action, GVariant *unused, gpointer data)
{
  GkNavigator *self = data;

  gk_navigator_show (self, "users");
  self->is_naming_new_player = TRUE;
}

static void
set_game (GkNavigator *self, const GkRules *rules)
{
  self->game = gk_rules_get_solo (rules);
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (get_window (self)), "game")),
    g_variant_new_string (self->game->id));
}

void
gk_navigator_watch (GkNavigator *self, GkRun *run, GkReplay *way_out)
{
  g_return_if_fail (GK_IS_NAVIGATOR (self));
  g_return_if_fail (GK_IS_RUN (run));

  if (self->watching == NULL)
    {
      self->covered.page = gk_navigator_get_page (self);
      self->covered.game = self->game;
      self->covered.has_missed_reload = FALSE;
      g_set_weak_pointer (&self->covered.focus, gtk_window_get_focus (get_window (self)));
    }
  stop_watching (self);
  self->watching = way_out != NULL ? "way-out" : "replay";
  set_game (self, gk_run_get_rules (run));
  gk_watch_page_start (GK_WATCH_PAGE (get_page (self, self->watching)), run, way_out);
  open_page (self, self->watching);
}

static void
return_to_run (GkNavigator *self, GkRun *run)
{
  open_page (self, gk_run_get_status (run)->outcome == GK_PLAYING ? "game" : "result");
}

/* The page is not refreshed if that can be helped, so that it keeps what was typed or chosen. */
static void
uncover (GkNavigator *self)
{
  Covered *covered = &self->covered;
  GkPage *page = GK_PAGE (covered->page);
  GtkWidget *focus = NULL;

  set_game (self, covered->game);
  if (GK_IS_GAME_PAGE (page) || GK_IS_VICTORY_PAGE (page))
    {
      if (has_run (self))
        return_to_run (self, gk_run_manager_get_run (self->model->runs));
      else
        open_page (self, "menu");
      return;
    }
  switch_to (self, covered->page);
  stop_watching (self);
  if (GK_IS_MENU_PAGE (page) || is_detour (covered->page))
    focus = gk_page_refresh (page, self->game);
  else if (covered->has_missed_reload && GK_PAGE_GET_CLASS (page)->read_store != NULL)
    GK_PAGE_GET_CLASS (page)->read_store (page, self->game);
  if (covered->focus == NULL || !gtk_widget_get_mapped (covered->focus) ||
      !gtk_widget_grab_focus (covered->focus))
    gtk_widget_grab_focus (focus != NULL ? focus : gk_page_refresh (page, self->game));
}

static gboolean
shows_run (GtkWidget *page)
{
  return GK_IS_GAME_PAGE (page) || GK_IS_RESULT_PAGE (page);
}

/* Goes back to the menu, or to what was going on there. */
static void
leave_page (GkNavigator *self, GtkWidget *page)
{
  GkRun *run = gk_run_manager_get_run (self->model->runs);

  /* Going back from a detour does not stop waiting for a friend. */
  if (run == NULL && gk_net_session_get_state (self->session) != GK_NET_SESSION_IDLE &&
      is_detour (page))
    gtk_widget_activate_action (page, "coop.again", NULL);
  else if (has_leg (self) && shows_run (page))
    gk_navigator_show (self, "daily");
  else if (run == NULL || shows_run (page) || GK_IS_HOST_PAGE (page) || GK_IS_JOIN_PAGE (page))
    open_page (self, "menu");
  else
    return_to_run (self, run);
  if (run == NULL && self->opener != NULL)
    gtk_widget_grab_focus (g_steal_pointer (&self->opener));
}

static void
go_back (GSimpleAction *action, GVariant *unused, gpointer data)
{
  GkNavigator *self = data;
  GtkWidget *page = gk_navigator_get_page (self);

  if (GK_PAGE_GET_CLASS (page)->dismiss != NULL &&
      GK_PAGE_GET_CLASS (page)->dismiss (GK_PAGE (page)))
    return;
  if (self->watching != NULL && is_detour (page))
    open_page (self, self->watching);
  else if (self->watching != NULL)
    uncover (self);
  else if (GK_IS_SCORES_PAGE (page) && self->shows_own_scores)
    open_page (self, "profile");
  else
    leave_page (self, page);
}

void
gk_navigator_choose_game (GkNavigator *self, const GkRules *rules)
{
  g_return_if_fail (GK_IS_NAVIGATOR (self));
  g_return_if_fail (rules != NULL);

  set_game (self, rules);
  gk_page_refresh (GK_PAGE (gk_navigator_get_page (self)), self->game);
}

static void
choose_game (GSimpleAction *action, GVariant *id, gpointer self)
{
  const GkRules *rules = gk_games_find (g_variant_get_string (id, NULL), NULL);

  if (rules != NULL)
    gk_navigator_choose_game (self, rules);
}

static void
follow_run (GkNavigator *self)
{
  if (!has_run (self))
    return;
  self->opener = NULL;
  set_game (self, gk_run_get_rules (gk_run_manager_get_run (self->model->runs)));
  open_page (self, "game");
}

static void
follow_store (GkNavigator *self)
{
  GkPage *page = GK_PAGE (gk_navigator_get_page (self));

  self->covered.has_missed_reload = TRUE;
  if (GK_PAGE_GET_CLASS (page)->read_store != NULL)
    GK_PAGE_GET_CLASS (page)->read_store (page, self->game);
}

static void
show_settings (gpointer data)
{
  GkNavigator *self = data;

  self->settings_source = 0;
  if (gk_navigator_is_on (self, "menu") || gk_navigator_is_on (self, "preferences"))
    gk_page_refresh (GK_PAGE (gk_navigator_get_page (self)), self->game);
}

/* Refreshes later, because the drop-down that made the change must not be rebuilt inside its own
 * signal handler. */
static void
follow_settings (GkNavigator *self)
{
  if (self->settings_source == 0)
    self->settings_source = g_idle_add_once (show_settings, self);
}

void
gk_navigator_prepare_page (GkNavigator *self, const char *name)
{
  g_return_if_fail (GK_IS_NAVIGATOR (self));
  g_return_if_fail (name != NULL);

  gk_page_refresh (GK_PAGE (get_page (self, name)), self->game);
}

GkNavigator *
gk_navigator_new (GtkStack *stack, GkModel *model, GkNetSession *session)
{
  static const GActionEntry actions[] = { { "show", show, "s" },
                                          { "show-day", show_day, "i" },
                                          { "back", go_back },
                                          { "new-player", name_new_player },
                                          { "game", NULL, "s", "''", choose_game } };
  GkNavigator *self;

  g_return_val_if_fail (GTK_IS_STACK (stack), NULL);
  g_return_val_if_fail (GK_IS_MODEL (model), NULL);
  g_return_val_if_fail (GK_IS_NET_SESSION (session), NULL);

  self = g_object_new (GK_TYPE_NAVIGATOR, NULL);
  self->stack = stack;
  self->model = g_object_ref (model);
  self->session = g_object_ref (session);
  g_action_map_add_action_entries (G_ACTION_MAP (get_window (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  g_signal_connect_object (model->runs, "notify::run", G_CALLBACK (follow_run), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->store, "reloaded", G_CALLBACK (follow_store), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->settings, "changed", G_CALLBACK (follow_settings), self,
                           G_CONNECT_SWAPPED);
  set_game (self, gk_games[0]);
  return self;
}

static void
gk_navigator_finalize (GObject *object)
{
  GkNavigator *self = GK_NAVIGATOR (object);

  g_clear_handle_id (&self->settings_source, g_source_remove);
  g_clear_weak_pointer (&self->covered.focus);
  g_clear_object (&self->session);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (gk_navigator_parent_class)->finalize (object);
}

static void
gk_navigator_class_init (GkNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_navigator_finalize;
}

static void
gk_navigator_init (GkNavigator *self)
{
}
