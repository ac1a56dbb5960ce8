#include "view/widgets/gk-paragraph-layout.h"

/* Wide enough for any paragraph to be one line, in pixels. */
#define ENDLESS_WIDTH 100000

struct _GkParagraphLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (GkParagraphLayout, gk_paragraph_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
measure_longest_word (GtkLabel *label)
{
  g_auto (GStrv) words = g_strsplit_set (gtk_label_get_text (label), " -\n", -1);
  const char *longest = "";
  g_autoptr (PangoLayout) layout = NULL;
  int width;

  for (int i = 0; words[i] != NULL; i++)
    if (g_utf8_strlen (words[i], -1) > g_utf8_strlen (longest, -1))
      longest = words[i];
  layout = gtk_widget_create_pango_layout (GTK_WIDGET (label), longest);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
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
      gtk_label_get_wrap_mode (label) == PANGO_WRAP_WORD ? measure_longest_word (label) : 0;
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
