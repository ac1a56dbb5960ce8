#include "app/widgets/gk-hud.h"

#include "app/widgets/gk-trophy-notice.h"
#include "config.h"
#include "games/gk-views.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* At least MIN_HEARTS hearts are drawn, full or empty. More than MAX_HEARTS are shown as one heart
 * and a number. */
#define MIN_HEARTS 3
#define MAX_HEARTS 6

typedef struct
{
  GtkWidget *box;
  GtkWidget *icon;
  GtkWidget *text;
  GtkWidget *bar;
} GaugeWidgets;

struct _GkHud
{
  AdwBin parent_instance;

  GtkBox *start;
  GtkBox *end;
  GtkBox *hearts;
  GtkLabel *level;
  GtkLabel *place;
  GtkLabel *mode;
  GkTrophyNotice *trophy;
  GtkLabel *score;
  GtkWidget *buttons;
  GtkWidget *pause;
  GtkWidget *back;
  GaugeWidgets gauges[GK_MAX_GAUGES];

  GSignalGroup *signals;
  int most_lives; /* the most in this run, so that a lost life leaves an empty heart */
  int first_lives;
};

G_DEFINE_FINAL_TYPE (GkHud, gk_hud, ADW_TYPE_BIN)

static void
show_lives (GkRun *run, GParamSpec *pspec, GkHud *self)
{
  int lives = gk_run_get_status (run)->lives;
  int n_hearts =
    lives > MAX_HEARTS ? 1 : CLAMP (MAX (lives, self->most_lives), MIN_HEARTS, MAX_HEARTS);
  g_autofree char *name = g_strdup_printf (ngettext ("%d heart", "%d hearts", lives), lives);

  self->most_lives = MAX (lives, self->most_lives);
  gk_box_clear (self->hearts);
  for (int i = 0; i < n_hearts; i++)
    gk_box_add (self->hearts,
                gk_image_new ((GkSprite) { i < lives ? "items/heart" : "items/heart-empty" }),
                NULL);
  if (lives > MAX_HEARTS)
    gk_label_printf (GTK_LABEL (gk_box_add_label (self->hearts, NULL, NULL)), "×%d", lives);
  gk_widget_set_spoken_name (self->hearts, name);
}

static void
show_level (GkRun *run, GParamSpec *pspec, GkHud *self)
{
  const GkStatus *status = gk_run_get_status (run);
  g_autofree char *level = gk_view_for (gk_run_get_rules (run))->name_level (status->level);

  gtk_label_set_label (self->level, level);
  gtk_label_set_label (self->place, _ (status->place->name));
}

static void
show_score (GkRun *run, GParamSpec *pspec, GkHud *self)
{
  gk_label_printf (self->score, "%'d", gk_run_get_status (run)->score);
}

/* They keep their room, so that nothing else moves. */
static void
show_buttons (GkRun *run, GParamSpec *pspec, GkHud *self)
{
  const GkView *view = gk_view_for (gk_run_get_rules (run));
  gboolean unreachable = view->holds_pointer != NULL && gk_run_takes_input (run) &&
                         !gk_run_get_paused (run) && view->holds_pointer (gk_run_get_state (run));

  gtk_widget_set_opacity (self->buttons, !unreachable);
  gtk_widget_set_can_target (self->buttons, !unreachable);
}

static void
show_bar (const GaugeWidgets *gauge, const GkGauge *value)
{
  gk_widget_set_class (gauge->box, "meter", value->n_segments > 0);
  gtk_widget_set_visible (gauge->bar, value->n_segments > 0);
  if (value->n_segments == 0)
    return;
  gtk_level_bar_set_max_value (GTK_LEVEL_BAR (gauge->bar), value->n_segments);
  gtk_level_bar_set_value (GTK_LEVEL_BAR (gauge->bar), value->n_filled);
  gk_widget_set_class (gauge->box, "full", value->n_filled == value->n_segments);
}

static void
show_gauges (GkRun *run, GkHud *self)
{
  GkGauge values[GK_MAX_GAUGES] = { 0 };

  gk_view_for (gk_run_get_rules (run))
    ->read_gauges (gk_run_get_state (run), gk_run_get_player (run), values);
  for (int i = 0; i < GK_MAX_GAUGES; i++)
    {
      const GaugeWidgets *gauge = &self->gauges[i];

      gtk_widget_set_visible (gauge->box, values[i].name != NULL);
      if (values[i].name == NULL)
        continue;

      if (g_strcmp0 (gtk_widget_get_tooltip_text (gauge->box), values[i].name) != 0)
        {
          gtk_widget_set_tooltip_text (gauge->box, values[i].name);
          gk_widget_set_spoken_name (gauge->bar, values[i].name);
          gk_widget_set_class (gauge->box, "full", FALSE);
        }
      gk_image_set_sprite (GK_IMAGE (gauge->icon), values[i].icon);
      gtk_label_set_label (GTK_LABEL (gauge->text), values[i].text);
      gk_widget_set_class (gauge->box, "spent", values[i].spent);
      show_bar (gauge, &values[i]);
    }
  show_buttons (run, NULL, self);
}

static void
forget_lives (GkRun *run, GkHud *self)
{
  self->most_lives = self->first_lives;
  show_lives (run, NULL, self);
}

void
gk_hud_set_run (GkHud *self, GkRun *run)
{
  g_return_if_fail (GK_IS_HUD (self));
  g_return_if_fail (run == NULL || GK_IS_RUN (run));

  const char *const modes[] = { [GK_RANKED] =
                                  run != NULL && gk_run_is_leg (run) ? _ ("Daily Heist") : NULL,
                                [GK_PRACTICE] = _ ("Practice"),
                                [GK_DEMO] = _ ("Demo"),
                                [GK_REPLAY] = _ ("Replay") };

  g_signal_group_set_target (self->signals, run);
  self->most_lives = 0;
  gk_trophy_notice_clear (self->trophy);
  if (run == NULL)
    return;

  /* A leg that is continued shows its lost hearts again, as some twists score by them. */
  self->first_lives =
    gk_run_get_status (run)->lives + (gk_run_is_leg (run) ? gk_run_get_status (run)->hits : 0);
  self->most_lives = self->first_lives;
  gtk_widget_set_visible (GTK_WIDGET (self->hearts),
                          !gk_view_for (gk_run_get_rules (run))->shows_own_health);
  gk_label_set_or_hide (self->mode, modes[gk_run_get_mode (run)]);
  gtk_widget_set_visible (self->pause, gk_run_get_mode (run) != GK_REPLAY);
  gtk_widget_set_visible (self->back, gk_run_get_mode (run) == GK_REPLAY);
  show_lives (run, NULL, self);
  show_level (run, NULL, self);
  show_score (run, NULL, self);
  show_gauges (run, self);
}

void
gk_hud_set_badge (GkHud *self, const char *text)
{
  g_return_if_fail (GK_IS_HUD (self));

  gk_label_set_or_hide (self->mode, text);
}

void
gk_hud_announce_trophy (GkHud *self, const GkTrophy *trophy)
{
  g_return_if_fail (GK_IS_HUD (self));

  gk_trophy_notice_add (self->trophy, trophy);
}

static void
gk_hud_dispose (GObject *object)
{
  g_clear_object (&GK_HUD (object)->signals);

  G_OBJECT_CLASS (gk_hud_parent_class)->dispose (object);
}

static void
gk_hud_class_init (GkHudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gk_hud_dispose;

  g_type_ensure (GK_TYPE_TROPHY_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-hud.ui");
  gtk_widget_class_bind_template_child (widget_class, GkHud, start);
  gtk_widget_class_bind_template_child (widget_class, GkHud, end);
  gtk_widget_class_bind_template_child (widget_class, GkHud, hearts);
  gtk_widget_class_bind_template_child (widget_class, GkHud, level);
  gtk_widget_class_bind_template_child (widget_class, GkHud, place);
  gtk_widget_class_bind_template_child (widget_class, GkHud, mode);
  gtk_widget_class_bind_template_child (widget_class, GkHud, trophy);
  gtk_widget_class_bind_template_child (widget_class, GkHud, score);
  gtk_widget_class_bind_template_child (widget_class, GkHud, buttons);
  gtk_widget_class_bind_template_child (widget_class, GkHud, pause);
  gtk_widget_class_bind_template_child (widget_class, GkHud, back);
}

static void
gk_hud_init (GkHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < GK_MAX_GAUGES; i++)
    {
      GaugeWidgets *gauge = &self->gauges[i];

      gauge->box = gk_box_add (i + 1 < GK_MAX_GAUGES ? self->start : self->end,
                               g_object_new (GTK_TYPE_BOX, NULL), "plate");
      gauge->icon = gk_box_add (gauge->box, gk_image_new ((GkSprite) { 0 }), NULL);
      gauge->text = gk_box_add_label (gauge->box, NULL, "numeric");
      gauge->bar =
        gk_box_add (gauge->box,
                    g_object_new (GTK_TYPE_LEVEL_BAR, "mode", GTK_LEVEL_BAR_MODE_DISCRETE, "valign",
                                  GTK_ALIGN_CENTER, NULL),
                    NULL);
    }

  self->signals = g_signal_group_new (GK_TYPE_RUN);
  g_signal_group_connect (self->signals, "notify::lives", G_CALLBACK (show_lives), self);
  g_signal_group_connect (self->signals, "notify::level", G_CALLBACK (show_level), self);
  g_signal_group_connect (self->signals, "notify::score", G_CALLBACK (show_score), self);
  g_signal_group_connect (self->signals, "notify::paused", G_CALLBACK (show_buttons), self);
  g_signal_group_connect (self->signals, "jumped", G_CALLBACK (forget_lives), self);
  g_signal_group_connect (self->signals, "stepped", G_CALLBACK (show_gauges), self);
}
