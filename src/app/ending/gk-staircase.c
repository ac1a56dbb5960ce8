#include "app/ending/gk-staircase.h"

#include "app/ending/gk-figures.h"
#include "app/ending/gk-stairs.h"
#include "games/gk-views.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define NATURAL_HEIGHT_EM 12
#define SKULL_EM 1.7
#define PRIZE_EM 2.3
#define UNMET_OPACITY 0.5

struct _GkStaircase
{
  GtkWidget parent_instance;

  const GkView *view;
  GkStairs stairs;
  GtkWidget *hero, *friend; /* the children before them mark the end of each flight */
};

G_DEFINE_FINAL_TYPE (GkStaircase, gk_staircase, GTK_TYPE_WIDGET)

static int
get_boss_step (const GkStairs *stairs, int flight)
{
  return (flight + 1) * stairs->view->levels_per_flight - 1;
}

static void
gk_staircase_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = (int) (NATURAL_HEIGHT_EM * gk_widget_get_em (widget));
}

static void
gk_staircase_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GkStaircase *self = GK_STAIRCASE (widget);
  GkStairs *stairs = &self->stairs;
  GtkWidget *mark = gtk_widget_get_first_child (widget);
  double em = gk_widget_get_em (widget);
  GkPoint feet;

  if (stairs->view == NULL)
    return;
  stairs->width = width;
  stairs->height = height;
  stairs->em = em;
  feet = gk_stairs_locate (stairs, gk_stairs_get_step (stairs));
  for (int i = 0; i < stairs->view->n_flights; i++, mark = gtk_widget_get_next_sibling (mark))
    {
      GkPoint top = gk_stairs_locate (stairs, get_boss_step (stairs, i));

      gtk_widget_set_child_visible (mark, fabs (top.x - feet.x) > em);
      gk_figure_place (mark, top, (i == stairs->view->n_flights - 1 ? PRIZE_EM : SKULL_EM) * em);
    }
  gk_figure_place (self->friend, gk_point_add (feet, -1.3 * em, 0), 0.85 * GK_STAIRS_HERO_EM * em);
  gk_figure_place (self->hero, feet, 1.1 * GK_STAIRS_HERO_EM * em);
}

static void
gk_staircase_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GkStairs *stairs = &GK_STAIRCASE (widget)->stairs;
  g_autoptr (cairo_t) cr = NULL;

  if (stairs->view == NULL)
    return;
  cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (-stairs->em, 0, stairs->width + 2 * stairs->em, stairs->height));
  gk_stairs_paint (stairs, widget, cr);
  GTK_WIDGET_CLASS (gk_staircase_parent_class)->snapshot (widget, snapshot);
}

void
gk_staircase_set_best (GkStaircase *self, int level)
{
  g_return_if_fail (GK_IS_STAIRCASE (self) && self->view != NULL);

  g_autofree char *reached = self->view->name_level (self->stairs.level);
  g_autofree char *best = self->view->name_level (level);
  /* Translators: each %s is such as "Floor 3". */
  g_autofree char *name = g_strdup_printf (
    level > 0 ? _ ("This run: %s. Best of your other runs: %s.") : _ ("This run: %s."), reached,
    best);

  self->stairs.best_level = level;
  gk_widget_set_spoken_name (self, name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gk_staircase_show (GkStaircase *self, GkRun *run)
{
  g_return_if_fail (GK_IS_STAIRCASE (self));
  g_return_if_fail (GK_IS_RUN (run));

  GtkWidget *widget = GTK_WIDGET (self);
  const GkEndingView *ending = gk_view_for (gk_run_get_rules (run))->ending;
  int level = gk_run_get_status (run)->level;
  int n_steps = ending != NULL ? ending->n_flights * ending->levels_per_flight : 1;

  self->view = gk_view_for (gk_run_get_rules (run));
  self->stairs = (GkStairs) { ending, n_steps, level - (level - 1) % n_steps, level,
                              gk_run_get_setup (run)->level };
  gk_figures_clear (widget);
  gtk_widget_set_visible (widget, ending != NULL);
  if (ending == NULL)
    return;

  for (int i = 0; i < ending->n_flights - 1; i++)
    gtk_widget_set_opacity (
      gk_figure_add (widget, (GkSprite) { "items/skull" }),
      gk_stairs_is_reached (&self->stairs, get_boss_step (&self->stairs, i)) &&
          get_boss_step (&self->stairs, i) < gk_stairs_get_step (&self->stairs)
        ? 1
        : UNMET_OPACITY);
  gk_figure_add (widget, ending->prize);
  self->friend = gk_figure_add_hero (widget, run, TRUE);
  self->hero = gk_figure_add_hero (widget, run, FALSE);
  gk_staircase_set_best (self, 0);
  self->stairs.is_leg = gk_run_is_leg (run);
  if (self->stairs.is_leg)
    self->stairs.best_level = gk_setup_get_leg (gk_run_get_setup (run)).last_level;
}

static void
gk_staircase_dispose (GObject *object)
{
  gk_figures_clear (GTK_WIDGET (object));

  G_OBJECT_CLASS (gk_staircase_parent_class)->dispose (object);
}

static void
gk_staircase_class_init (GkStaircaseClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gk_staircase_dispose;
  widget_class->measure = gk_staircase_measure;
  widget_class->size_allocate = gk_staircase_size_allocate;
  widget_class->snapshot = gk_staircase_snapshot;
  gtk_widget_class_set_css_name (widget_class, "staircase");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gk_staircase_init (GkStaircase *self)
{
}
