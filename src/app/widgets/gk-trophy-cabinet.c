#include "app/widgets/gk-trophy-cabinet.h"

#include "config.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define COLUMNS 10
#define NONE_CHOSEN (-1)

/* One trophy's place on a shelf. */
typedef struct
{
  GtkWidget *button;
  GtkWidget *picture;
  GtkWidget *bar;
} Place;

struct _GkTrophyCabinet
{
  GtkBox parent_instance;

  GtkLabel *total;
  GtkGrid *shelves;
  GtkWidget *plaque;
  GkImage *picture;
  GtkLabel *name;
  GtkLabel *status;
  GtkLabel *description;
  GtkLabel *hint;
  Place places[GK_MAX_TROPHIES];

  const GkRules *game;
  GkCabinet cabinet;
  int chosen; /* by the user */
};

G_DEFINE_FINAL_TYPE (GkTrophyCabinet, gk_trophy_cabinet, GTK_TYPE_BOX)

static gboolean
is_earned (GkTrophyCabinet *self, int index)
{
  return gk_trophy_is_earned (gk_trophy_get (self->game, index), self->cabinet.progress[index]);
}

static double
get_fraction (GkTrophyCabinet *self, int index)
{
  const GkTrophy *trophy = gk_trophy_get (self->game, index);

  return (double) gk_trophy_count_marks (trophy, self->cabinet.progress[index]) / trophy->goal;
}

static char *
describe_status (GkTrophyCabinet *self, int index)
{
  const GkTrophy *trophy = gk_trophy_get (self->game, index);
  g_autofree char *date = gk_format_date (self->cabinet.earned_at[index]);

  if (is_earned (self, index))
    /* Translators: %s is the date on which a trophy was earned. */
    return g_strdup_printf (_ ("Earned %s"), date != NULL ? date : "");
  if (self->cabinet.progress[index] == 0)
    return g_strdup (_ ("Not earned yet"));
  return g_strdup_printf (
    gk_trophy_is_collection (trophy) ? _ ("%d of %d so far") : _ ("Your best is %d of %d"),
    gk_trophy_count_marks (trophy, self->cabinet.progress[index]), trophy->goal);
}

/* The unearned one that is the nearest to being earned, or else the first. */
static int
suggest (GkTrophyCabinet *self)
{
  int best = 0;

  for (int i = 0; i < gk_trophy_count (self->game); i++)
    if (!is_earned (self, i) &&
        (is_earned (self, best) || get_fraction (self, i) > get_fraction (self, best)))
      best = i;
  return best;
}

static void
show_plaque (GkTrophyCabinet *self)
{
  int index = self->chosen != NONE_CHOSEN ? self->chosen : suggest (self);
  const GkTrophy *trophy = gk_trophy_get (self->game, index);
  g_autofree char *status = describe_status (self, index);

  for (int i = 0; i < gk_trophy_count (self->game); i++)
    gk_widget_set_class (self->places[i].button, "chosen", i == index);
  gk_widget_set_class (self->plaque, "earned", is_earned (self, index));
  gk_image_set_sprite (self->picture, trophy->entry.sprite);
  gtk_label_set_label (self->name, _ (trophy->entry.name));
  gtk_label_set_label (self->status, status);
  gtk_label_set_label (self->description, _ (trophy->entry.description));
  gk_label_printf (self->hint, _ ("Hint: %s"), _ (trophy->hint));
}

static void
choose (GtkWidget *button)
{
  GkTrophyCabinet *self =
    GK_TROPHY_CABINET (gtk_widget_get_ancestor (button, GK_TYPE_TROPHY_CABINET));
  int column, row;

  gtk_grid_query_child (self->shelves, button, &column, &row, NULL, NULL);
  self->chosen = row * COLUMNS + column;
  show_plaque (self);
}

static void
follow_attention (GtkEventController *controller)
{
  choose (gtk_event_controller_get_widget (controller));
}

static void
add_place (GkTrophyCabinet *self, int index)
{
  Place *place = &self->places[index];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  place->picture = gk_box_add (box, gk_image_new ((GkSprite) { 0 }), NULL);
  place->bar = gk_box_add (
    box,
    g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
    NULL);
  place->button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  g_signal_connect (place->button, "clicked", G_CALLBACK (choose), NULL);
  gk_widget_follow_attention (place->button, G_CALLBACK (follow_attention), NULL);
  gtk_grid_attach (self->shelves, place->button, index % COLUMNS, index / COLUMNS, 1, 1);
}

static void
show_place (GkTrophyCabinet *self, int index)
{
  const GkTrophy *trophy = gk_trophy_get (self->game, index);
  const Place *place = &self->places[index];
  g_autofree char *status = describe_status (self, index);
  g_autofree char *name = g_strdup_printf ("%s. %s.", _ (trophy->entry.name), status);
  g_autofree char *text = g_strjoin (" ", _ (trophy->entry.description), _ (trophy->hint), NULL);

  gk_image_set_sprite (GK_IMAGE (place->picture), trophy->entry.sprite);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (place->bar), get_fraction (self, index));
  gtk_widget_set_opacity (place->bar, trophy->goal > 1 && !is_earned (self, index));
  gk_widget_set_class (place->button, "earned", is_earned (self, index));
  gk_widget_set_spoken_name (place->button, name);
  gk_widget_set_spoken_text (place->button, text);
}

void
gk_trophy_cabinet_show (GkTrophyCabinet *self, const GkCabinet *cabinet)
{
  g_return_if_fail (GK_IS_TROPHY_CABINET (self) && self->game != NULL);
  g_return_if_fail (cabinet != NULL);

  int n_trophies = gk_trophy_count (self->game), n_earned = 0;

  if (n_trophies == 0)
    return;
  self->cabinet = *cabinet;
  for (int i = 0; i < n_trophies; i++)
    {
      show_place (self, i);
      n_earned += is_earned (self, i);
    }
  gk_label_printf (self->total, _ ("%d of %d earned"), n_earned, n_trophies);
  show_plaque (self);
}

void
gk_trophy_cabinet_set_game (GkTrophyCabinet *self, const GkRules *game)
{
  g_return_if_fail (GK_IS_TROPHY_CABINET (self));
  g_return_if_fail (game != NULL);

  self->game = game;
  self->chosen = NONE_CHOSEN;
  gtk_widget_set_visible (GTK_WIDGET (self), gk_trophy_count (game) > 0);
  for (int i = 0; i < GK_MAX_TROPHIES; i++)
    gtk_widget_set_visible (self->places[i].button, i < gk_trophy_count (game));
  gk_trophy_cabinet_show (self, &(GkCabinet) { 0 });
}

static void
gk_trophy_cabinet_class_init (GkTrophyCabinetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "cabinet");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-trophy-cabinet.ui");
  gtk_widget_class_bind_template_child (widget_class, GkTrophyCabinet, total);
  gtk_widget_class_bind_template_child (widget_class, GkTrophyCabinet, shelves);
  gtk_widget_class_bind_template_child (widget_class, GkTrophyCabinet, plaque);
  gtk_widget_class_bind_template_child (widget_class, GkTrophyCabinet, picture);
  gtk_widget_class_bind_template_child (widget_class, GkTrophyCabinet, name);
  gtk_widget_class_bind_template_child (widget_class, GkTrophyCabinet, status);
  gtk_widget_class_bind_template_child (widget_class, GkTrophyCabinet, description);
  gtk_widget_class_bind_template_child (widget_class, GkTrophyCabinet, hint);
}

static void
gk_trophy_cabinet_init (GkTrophyCabinet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < GK_MAX_TROPHIES; i++)
    add_place (self, i);
}
