#include "view/widgets/gk-paragraph-layout.h"

/* Wide enough for any paragraph to be one line, in pixels. */
#define ENDLESS_WIDTH 100000

struct _GkParagraphLayout
{
  GtkLayoutManager parent_instance;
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

/* The least width at which the text is no higher than @height. A centred widget is widened to this,
 * as its height was measured for all the room that there is. */
static int
measure_width_for_height (GtkLabel *label, int height)
{
  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (label));
  int word = measure_longest_word (label), low, high, width, text_height, n_lines;

  pango_layout_set_width (layout, -1);
  pango_layout_get_pixel_size (layout, &high, &text_height);
  n_lines = height * pango_layout_get_line_count (layout) / MAX (text_height - 1, 1);
  if (n_lines <= 1)
    return high;
  /* The lines can't be shorter than this on average, even without the spaces at their ends. */
  low = MAX (high / n_lines - text_height, word);
  while (low < high)
    {
      int tried = word > 0 ? MIN ((low + high) / 2, low + word) : (low + high) / 2;

      pango_layout_set_width (layout, tried * PANGO_SCALE);
      pango_layout_get_pixel_size (layout, &width, &text_height);
      if (text_height <= height)
        high = MIN (width, tried);
      else
        low = tried + 1;
    }
  return MAX (high, word);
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
  GtkLabel *label = GTK_LABEL (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    GTK_WIDGET_GET_CLASS (widget)->measure (widget, orientation,
                                            for_size < 0 ? ENDLESS_WIDTH : for_size, minimum,
                                            natural, minimum_baseline, natural_baseline);
  else
    *minimum = *natural =
      for_size < 0 ? measure_longest_word (label) : measure_width_for_height (label, for_size);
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
gk_paragraph_layout_class_init (GkParagraphLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->measure = measure;
  layout_class->allocate = allocate;
  layout_class->get_request_mode = get_request_mode;
}

static void
gk_paragraph_layout_init (GkParagraphLayout *self)
{
}
