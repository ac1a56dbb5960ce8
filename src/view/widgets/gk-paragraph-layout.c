#include "view/widgets/gk-paragraph-layout.h"

/* Wide enough for any paragraph to be one line, in pixels. */
#define ENDLESS_WIDTH 100000

/* The least width at which the text has at most @n_lines, and its height then. */
typedef struct
{
  int n_lines;
  int width, height;
} Fit;

struct _GkParagraphLayout
{
  GtkLayoutManager parent_instance;

  /* A box asks for the widths at dozens of heights, so they are kept while these stay the same. A
   * label makes a new layout for a new text. */
  PangoLayout *source;
  PangoAttrList *attributes;
  guint context_serial;

  PangoLayout *trial; /* a copy of @source, to try widths on */
  int word_width;
  int unbroken_width;
  double line_height;
  GArray *fits; /* of Fit */
};

G_DEFINE_FINAL_TYPE (GkParagraphLayout, gk_paragraph_layout, GTK_TYPE_LAYOUT_MANAGER)

/* 0 in a label that may break words. */
static int
measure_longest_word (GtkLabel *label)
{
  g_auto (GStrv) words = g_strsplit_set (gtk_label_get_text (label), " -\n", -1);
  const char *longest = "";
  g_autoptr (PangoLayout) layout = NULL;
  int width;

  if (gtk_label_get_wrap_mode (label) != PANGO_WRAP_WORD)
    return 0;
  for (int i = 0; words[i] != NULL; i++)
    if (g_utf8_strlen (words[i], -1) > g_utf8_strlen (longest, -1))
      longest = words[i];
  layout = gtk_widget_create_pango_layout (GTK_WIDGET (label), longest);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static void
forget_text (GkParagraphLayout *self)
{
  g_clear_object (&self->source);
  g_clear_pointer (&self->attributes, pango_attr_list_unref);
  g_clear_object (&self->trial);
  g_array_set_size (self->fits, 0);
}

static void
follow_text (GkParagraphLayout *self, GtkLabel *label)
{
  PangoLayout *layout = gtk_label_get_layout (label);
  guint serial = pango_context_get_serial (pango_layout_get_context (layout));

  if (layout == self->source && pango_layout_get_attributes (layout) == self->attributes &&
      serial == self->context_serial)
    return;
  forget_text (self);
  self->source = g_object_ref (layout);
  self->attributes = pango_attr_list_ref (pango_layout_get_attributes (layout));
  self->context_serial = serial;
  self->word_width = measure_longest_word (label);
}

static void
start_trials (GkParagraphLayout *self)
{
  int height;

  self->trial = pango_layout_copy (self->source);
  pango_layout_set_width (self->trial, -1);
  pango_layout_get_pixel_size (self->trial, &self->unbroken_width, NULL);
  pango_layout_get_size (self->trial, NULL, &height);
  self->line_height =
    MAX (pango_units_to_double (height) / pango_layout_get_line_count (self->trial), 1);
}

static Fit
search_for_fit (GkParagraphLayout *self, int height, int n_lines)
{
  Fit fit = { n_lines, self->unbroken_width };
  int word = self->word_width;
  /* The lines can't be shorter than this on average, even without the spaces at their ends. */
  int low = MAX (fit.width / n_lines - (int) self->line_height, word);

  while (low < fit.width)
    {
      int tried = word > 0 ? MIN ((low + fit.width) / 2, low + word) : (low + fit.width) / 2;
      int text_width, text_height;

      pango_layout_set_width (self->trial, tried * PANGO_SCALE);
      pango_layout_get_pixel_size (self->trial, &text_width, &text_height);
      if (text_height <= height)
        fit = (Fit) { n_lines, MIN (text_width, tried), text_height };
      else
        low = tried + 1;
    }
  fit.width = MAX (fit.width, word);
  return fit;
}

/* The least width at which the text is no higher than @height. A centred widget is widened to this,
 * as its height was measured for all the room that there is. */
static int
measure_width_for_height (GkParagraphLayout *self, int height)
{
  int n_lines;
  Fit fit;

  if (self->trial == NULL)
    start_trials (self);
  n_lines = (int) (height / self->line_height);
  if (n_lines <= 1)
    return self->unbroken_width;
  for (guint i = 0; i < self->fits->len; i++)
    {
      fit = g_array_index (self->fits, Fit, i);
      if (fit.height <= height && (fit.n_lines == n_lines || fit.width == self->word_width))
        return fit.width;
    }
  fit = search_for_fit (self, height, n_lines);
  g_array_append_val (self->fits, fit);
  return fit.width;
}

static void
measure (GtkLayoutManager *manager,
         GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GkParagraphLayout *self = GK_PARAGRAPH_LAYOUT (manager);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      GTK_WIDGET_GET_CLASS (widget)->measure (widget, orientation,
                                              for_size < 0 ? ENDLESS_WIDTH : for_size, minimum,
                                              natural, minimum_baseline, natural_baseline);
      return;
    }
  follow_text (self, GTK_LABEL (widget));
  *minimum = *natural = for_size < 0 ? self->word_width : measure_width_for_height (self, for_size);
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_GET_CLASS (widget)->size_allocate (widget, width, height, baseline);
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
gk_paragraph_layout_finalize (GObject *object)
{
  forget_text (GK_PARAGRAPH_LAYOUT (object));
  g_array_unref (GK_PARAGRAPH_LAYOUT (object)->fits);

  G_OBJECT_CLASS (gk_paragraph_layout_parent_class)->finalize (object);
}

static void
gk_paragraph_layout_class_init (GkParagraphLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_paragraph_layout_finalize;
  layout_class->measure = measure;
  layout_class->allocate = allocate;
  layout_class->get_request_mode = get_request_mode;
}

static void
gk_paragraph_layout_init (GkParagraphLayout *self)
{
  self->fits = g_array_new (FALSE, FALSE, sizeof (Fit));
}
