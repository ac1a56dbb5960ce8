/* Announces to a screen reader what a sighted player would see. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/rules/turn.h"
#include "games/dungeon/view/floor-text.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

static void
add_and_free (GString *text, char *part)
{
  dun_text_add (text, " ", "%s", part);
  g_free (part);
}

static void
add_turn (DunScreen *self, GString *text)
{
  DunViewpoint view = dun_get_viewpoint (self->run);
  DunTravelSnapshot snapshot = dun_get_travel_snapshot (view.game, view.hero);
  DunTravelSnapshot before = self->announced;
  g_autofree char *round = dun_describe_round (&view);

  self->announced = snapshot;
  if (snapshot.hp != before.hp)
    dun_text_add (text, " ", _ ("Hit points: %d of %d."), snapshot.hp, view.hero->body.powers.hp);
  if (view.hero->n_offers == 0)
    add_and_free (text, dun_describe_surroundings (&view, self->outlook));
  if (dun_screen_is_replay (self))
    return;
  if (round != NULL)
    dun_text_add (text, " ", "%s", round);
  else if (dun_can_climb (view.game, view.hero))
    dun_text_add (text, " ", "%s", _ ("{confirm} climbs the stairs."));
  else if (dun_find_new_find (&before, &snapshot) != GK_NO_CELL)
    dun_text_add (text, " ", "%s", _ ("Something new is in view: {survey} lists it."));
}

/* A replay's controls keep the focus, and its turns are too quick to read out while it plays. */
static gboolean
is_listened_to (DunScreen *self, GtkWidget *focus)
{
  if (dun_screen_is_replay (self))
    return gk_run_get_paused (self->run) && gtk_widget_get_mapped (GTK_WIDGET (self));
  return self->travel_source == 0 && gtk_widget_is_ancestor (focus, GTK_WIDGET (self));
}

/* The card of a monster that is being fought is not read again on every turn. */
static void
speak (gpointer data)
{
  DunScreen *self = data;
  DunViewpoint view = dun_get_viewpoint (self->run);
  gboolean on_cell = dun_screen_is_on_cell (self);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkRoot *root = gtk_widget_get_root (data);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  g_autofree char *place = on_cell ? dun_describe_cell (&view, self->card_target) : NULL;
  g_autofree char *expanded = NULL;

  self->announce_source = 0;
  if (dun_screen_is_replay (self) && !gk_run_get_paused (self->run))
    g_free (dun_log_take_unspoken (self->log));
  if (focus == NULL || !is_listened_to (self, focus))
    return;
  add_and_free (text, dun_log_take_unspoken (self->log));
  if (self->has_acted)
    add_turn (self, text);
  else if (on_cell)
    dun_text_add (text, " ", "%s.", place);
  if (self->card != NULL && !dun_screen_is_listing (self) && !(on_cell && self->has_acted))
    add_and_free (text, gk_widget_read_labels (self->card));
  self->has_acted = FALSE;
  expanded = dun_expand_keys (text->str);
  if (text->len > 0)
    gk_widget_announce (focus, expanded);
}

void
dun_screen_queue_announcement (DunScreen *self)
{
  if (self->announce_source == 0)
    self->announce_source = g_idle_add_once (speak, self);
}
