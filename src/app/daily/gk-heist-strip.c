#include "app/daily/gk-heist-strip.h"

#include "app/daily/gk-heist-text.h"
#include "app/daily/gk-minute-timer.h"
#include "games/gk-games.h"
#include "games/gk-views.h"
#include "model/run/gk-heist-play.h"
#include "model/storage/gk-database-legs.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkHeistStrip
{
  GtkBox parent_instance;

  GtkLabel *subtitle;
  GtkWidget *legs; /* a mark and a label for each game that has a leg */
  GtkWidget *streak_box;
  GtkLabel *streak;
  GtkButton *button;

  GkModel *model;
  int day;
};

G_DEFINE_FINAL_TYPE (GkHeistStrip, gk_heist_strip, GTK_TYPE_BOX)

/* Appends to @spoken what the marks show. */
static void
show_legs (GkHeistStrip *self, const GkAttempt *own, GString *spoken)
{
  GtkWidget *box = gtk_widget_get_first_child (self->legs);

  for (int i = 0; i < gk_games_count_legs (); i++)
    {
      const GkLegResult *leg = gk_attempt_find_leg (own, gk_games_get_leg (i));
      gboolean is_done = leg != NULL && leg->outcome != GK_PLAYING;

      gk_image_set_sprite (GK_IMAGE (gtk_widget_get_first_child (box)),
                           (GkSprite) { "daily/marks", is_done });
      gk_widget_set_class (box, "quiet", is_done);
      if (is_done)
        /* Translators: %s is a game, whose leg of the Daily Heist has been played. */
        g_string_append_printf (g_string_append_c (spoken, ' '), _ ("%s is done."),
                                _ (gk_view_for (gk_games_get_leg (i))->title));
      box = gtk_widget_get_next_sibling (box);
    }
}

/* @own is NULL before the user has begun. */
static void
show_subtitle (GkHeistStrip *self, const GkAttempt *own)
{
  const char *twist = _ (gk_day_get_twist_entry (self->day)->name);
  g_autofree char *points = own != NULL ? gk_format_points (own->points) : NULL;

  if (own != NULL)
    gk_label_printf (self->subtitle, "%s · %s", twist, points);
  else
    /* Translators: %s is the name of a twist. */
    gk_label_printf (self->subtitle, _ ("Today’s twist: %s"), twist);
}

static void
show_heist (gpointer data, gpointer answer, const GError *error)
{
  GkHeistStrip *self = data;
  const GkHeist *heist = answer;
  const GkAttempt *own = heist != NULL ? heist->own : NULL;
  int streak = heist != NULL ? gk_heist_get_streak (heist, self->day) : 0;
  g_autofree char *streak_text = gk_format_streak (streak);
  g_autoptr (GString) spoken = NULL;

  show_subtitle (self, own);
  spoken = g_string_new (gtk_label_get_text (self->subtitle));
  show_legs (self, own, g_string_append_c (spoken, '.'));
  gtk_widget_set_visible (self->streak_box, streak > 0);
  gtk_label_set_label (self->streak, streak_text);
  if (streak > 0)
    g_string_append_printf (spoken, " %s.", streak_text);
  if (own == NULL)
    gtk_button_set_label (self->button, _ ("Play"));
  else if (gk_heist_find_next_leg (heist, self->model->runs, gk_games, self->day) != NULL)
    gtk_button_set_label (self->button, _ ("Continue"));
  else
    gtk_button_set_label (self->button, _ ("Results"));
  gk_widget_set_spoken_name (self->button, _ ("Daily Heist"));
  gk_widget_set_spoken_text (self->button, spoken->str);
}

void
gk_heist_strip_show (GkHeistStrip *self, GkModel *model)
{
  g_return_if_fail (GK_IS_HEIST_STRIP (self));
  g_return_if_fail (GK_IS_MODEL (model));

  self->model = model;
  self->day = gk_today ();
  show_subtitle (self, NULL);
  gk_store_query (model->store, &gk_query_heist,
                  (GkQuery) { gk_users_get_current (model->users)->id, .day = self->day },
                  show_heist, self);
}

static void
follow_clock (GtkWidget *widget)
{
  GkHeistStrip *self = GK_HEIST_STRIP (widget);

  if (self->day != gk_today ())
    gk_heist_strip_show (self, self->model);
}

static void
gk_heist_strip_class_init (GkHeistStripClass *klass)
{
}

static void
gk_heist_strip_init (GkHeistStrip *self)
{
  GtkWidget *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                  TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), "strip");
  gk_box_add (self, gk_image_new ((GkSprite) { "items/chest" }), NULL);
  gk_box_add (self, text, NULL);
  gk_box_add_label (text, _ ("Daily Heist"), "strip-title");
  self->subtitle = GTK_LABEL (gk_box_add_paragraph (text, NULL, "quiet"));
  self->legs = gk_box_add (self, g_object_new (GTK_TYPE_BOX, NULL), "legs");
  for (int i = 0; i < gk_games_count_legs (); i++)
    {
      GtkWidget *box = gk_box_add (self->legs, g_object_new (GTK_TYPE_BOX, NULL), NULL);

      gk_box_add (box, gk_image_new ((GkSprite) { "daily/marks" }), NULL);
      gk_box_add_label (box, _ (gk_view_for (gk_games_get_leg (i))->title), NULL);
    }
  self->streak_box =
    gk_box_add (self, g_object_new (GTK_TYPE_BOX, "visible", FALSE, NULL), "streak");
  gk_box_add (self->streak_box, gk_image_new ((GkSprite) { "daily/flame" }), NULL);
  self->streak = GTK_LABEL (gk_box_add_label (self->streak_box, NULL, NULL));
  self->button = GTK_BUTTON (gk_box_add (
    self, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Play"), "valign", GTK_ALIGN_CENTER, NULL),
    "pill"));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self->button), "win.show::daily");
  gk_widget_set_spoken_name (self->button, _ ("Daily Heist"));
  gk_minute_timer_attach (GTK_WIDGET (self), follow_clock);
}
