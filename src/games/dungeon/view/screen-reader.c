/* Tells a screen reader all that a player would see. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules/turn.h"
#include "games/dungeon/view/survey.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

static void
add_taken (GString *text, char *part)
{
  dun_text_add (text, " ", "%s", part);
  g_free (part);
}

static void
add_turn (DunScreen *self, GString *text)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  DunNews news = dun_gather_news (game, hero);
  DunViewpoint view = dun_get_viewpoint (self->run);
  g_autofree char *round = dun_describe_round (&view);

  if (news.hp != self->told.hp)
    dun_text_add (text, " ", _ ("Hit points: %d of %d."), news.hp, hero->body.powers.hp);
  if (hero->n_offers == 0)
    add_taken (text, dun_survey_describe_surroundings (&view));
  if (round != NULL)
    dun_text_add (text, " ", "%s", round);
  else if (dun_can_climb (game, hero))
    dun_text_add (text, " ", "%s", _ ("{confirm} climbs the stairs."));
  else if (news.n_finds > self->told.n_finds)
    dun_text_add (text, " ", "%s", _ ("Something new is in view: {survey} lists it."));
  self->told = news;
}

static void
say (GtkWidget *focus, const char *text)
{
  g_autofree char *expanded = dun_expand_keys (text);

  gk_widget_announce (focus, expanded);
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
  g_autofree char *place = on_cell ? dun_survey_describe_cell (&view, self->subject) : NULL;

  self->announce_source = 0;
  if (self->journey_source != 0 || focus == NULL || !gtk_widget_is_ancestor (focus, data))
    return;
  add_taken (text, dun_log_take_unspoken (self->log));
  if (self->has_acted)
    add_turn (self, text);
  else if (on_cell)
    dun_text_add (text, " ", "%s.", place);
  if (self->card != NULL && self->topic != DUN_TOPIC_SURVEY && !(on_cell && self->has_acted))
    add_taken (text, gk_widget_read_labels (self->card));
  self->has_acted = FALSE;
  if (text->len > 0)
    say (focus, text->str);
}

void
dun_screen_speak_soon (DunScreen *self)
{
  if (self->announce_source == 0)
    self->announce_source = g_idle_add_once (speak, self);
}
