#include "app/widgets/gk-trophy-notice.h"

#include "view/gk-accessibility.h"
#include "view/widgets/gk-bitmap-bin.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define SHOWN_MS 4500
/* The game first tells a screen reader of the step that earned the trophy. */
#define SPEECH_DELAY_MS 1500

struct _GkTrophyNotice
{
  AdwBin parent_instance;

  GQueue trophies; /* the first is on show */
  int shown_ms;
  guint source;
};

G_DEFINE_FINAL_TYPE (GkTrophyNotice, gk_trophy_notice, ADW_TYPE_BIN)

static GtkWidget *
new_plate (const GkTrophy *trophy)
{
  GtkWidget *plate = g_object_new (GTK_TYPE_BOX, NULL);

  gtk_widget_add_css_class (plate, "plate");
  gk_widget_set_class (plate, "animated", gk_accessibility_get ().animated);
  gk_box_add (plate, gk_image_new (trophy->entry.sprite), NULL);
  gk_box_add_label (plate, ngettext ("New trophy", "New trophies", 1), "kind");
  gtk_label_set_ellipsize (GTK_LABEL (gk_box_add_label (plate, _ (trophy->entry.name), "name")),
                           PANGO_ELLIPSIZE_END);
  return g_object_new (GK_TYPE_BITMAP_BIN, "child", plate, NULL);
}

static void
speak (GkTrophyNotice *self)
{
  const GkTrophy *trophy = g_queue_peek_head (&self->trophies);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  /* Translators: the name of a trophy, and a sentence that says what earned it. */
  g_autofree char *text = g_strdup_printf (_ ("New trophy: %s. %s"), _ (trophy->entry.name),
                                           _ (trophy->entry.description));

  if (focus != NULL)
    gk_widget_announce (focus, text);
}

static void
show_first (GkTrophyNotice *self)
{
  const GkTrophy *trophy = g_queue_peek_head (&self->trophies);

  self->shown_ms = 0;
  adw_bin_set_child (ADW_BIN (self), trophy != NULL ? new_plate (trophy) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), trophy != NULL);
}

static gboolean
tick (gpointer data)
{
  GkTrophyNotice *self = data;

  self->shown_ms += SPEECH_DELAY_MS;
  if (self->shown_ms == SPEECH_DELAY_MS)
    speak (self);
  if (self->shown_ms < SHOWN_MS)
    return G_SOURCE_CONTINUE;

  g_queue_pop_head (&self->trophies);
  show_first (self);
  if (g_queue_is_empty (&self->trophies))
    self->source = 0;
  return self->source != 0;
}

void
gk_trophy_notice_add (GkTrophyNotice *self, const GkTrophy *trophy)
{
  g_return_if_fail (GK_IS_TROPHY_NOTICE (self));
  g_return_if_fail (trophy != NULL);

  g_queue_push_tail (&self->trophies, (gpointer) trophy);
  if (self->source != 0)
    return;
  show_first (self);
  self->source = g_timeout_add (SPEECH_DELAY_MS, tick, self);
}

void
gk_trophy_notice_clear (GkTrophyNotice *self)
{
  g_return_if_fail (GK_IS_TROPHY_NOTICE (self));

  g_clear_handle_id (&self->source, g_source_remove);
  g_queue_clear (&self->trophies);
  show_first (self);
}

static void
gk_trophy_notice_dispose (GObject *object)
{
  GkTrophyNotice *self = GK_TROPHY_NOTICE (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_queue_clear (&self->trophies);

  G_OBJECT_CLASS (gk_trophy_notice_parent_class)->dispose (object);
}

static void
gk_trophy_notice_class_init (GkTrophyNoticeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gk_trophy_notice_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "trophynotice");
}

static void
gk_trophy_notice_init (GkTrophyNotice *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
