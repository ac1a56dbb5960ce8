#include "app/gk-page-preloader.h"

#include "core/gk-heap.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

/* One page is built at a time, so that the window answers in between. */
#define STEP_MS 40

/* When a page is built without being aimed at, the soonest first. */
typedef enum
{
  AT_START,
  ON_CONTROL, /* for a large page whose shortcut begins with Ctrl */
  NEVER,
} Cue;

static const struct
{
  const char *name;
  Cue cue;
} pages[] = {
  { "scores", NEVER },       { "profile", NEVER },  { "daily", NEVER },
  { "users", NEVER },        { "rules", AT_START }, { "preferences", ON_CONTROL },
  { "shortcuts", AT_START },
};

typedef struct
{
  GtkStack *stack;
  GkNavigator *navigator;
  gsize aimed_at; /* an index in pages, or their number for none */
  Cue cue;        /* the latest that has come */
  guint source;
} Preloader;

static GtkWidget *
get_window (Preloader *self)
{
  return GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self->stack)));
}

/* Loads the page's styles and fonts, and breaks its text into lines. */
static void
lay_out (GtkWidget *page, GtkWidget *stack)
{
  GtkAllocation size = gk_widget_fit_width (page, gtk_widget_get_width (stack));

  gtk_widget_allocate (page, size.width, MAX (size.height, gtk_widget_get_height (stack)), -1,
                       NULL);
}

/* Returns FALSE if there was none left to build. */
static gboolean
build_one (Preloader *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkWidget *page = gtk_stack_get_child_by_name (self->stack, pages[i].name);

      if (page == NULL && (pages[i].cue <= self->cue || i == self->aimed_at))
        {
          gk_navigator_prepare_page (self->navigator, pages[i].name);
          return TRUE;
        }
      /* By now it has the store's answers. */
      if (page != NULL)
        lay_out (page, GTK_WIDGET (self->stack));
    }
  return FALSE;
}

static gboolean
step (gpointer data)
{
  Preloader *self = data;

  if (gk_navigator_is_playing (self->navigator))
    {
      gk_image_drop_hidden (get_window (self));
      gk_heap_trim ();
    }
  else if (gk_navigator_is_on (self->navigator, "menu") && build_one (self))
    return G_SOURCE_CONTINUE;
  self->source = 0;
  return G_SOURCE_REMOVE;
}

/* Not at once, because a page that has just been left is still mapped. */
static void
wake (Preloader *self)
{
  if (self->source == 0)
    self->source = g_timeout_add (STEP_MS, step, self);
}

static gboolean
opens_page (GtkActionable *button, const char *name)
{
  return g_strcmp0 (gtk_actionable_get_action_name (button), "win.show") == 0 &&
         g_str_equal (g_variant_get_string (gtk_actionable_get_action_target_value (button), NULL),
                      name);
}

/* @widget may be NULL. */
static void
aim_at (Preloader *self, GtkWidget *widget)
{
  GtkWidget *button = widget != NULL ? gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) : NULL;

  self->aimed_at = button != NULL ? 0 : G_N_ELEMENTS (pages);
  while (self->aimed_at < G_N_ELEMENTS (pages) &&
         !opens_page (GTK_ACTIONABLE (button), pages[self->aimed_at].name))
    self->aimed_at++;
  if (self->aimed_at < G_N_ELEMENTS (pages))
    wake (self);
}

static void
follow_focus (Preloader *self)
{
  aim_at (self, gtk_window_get_focus (GTK_WINDOW (get_window (self))));
}

static void
follow_pointer (Preloader *self, double x, double y)
{
  aim_at (self, gtk_widget_pick (gtk_stack_get_child_by_name (self->stack, "menu"), x, y,
                                 GTK_PICK_DEFAULT));
}

static gboolean
follow_keys (Preloader *self, guint key)
{
  if (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R)
    {
      self->cue = ON_CONTROL;
      wake (self);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
stop (Preloader *self)
{
  g_signal_handlers_disconnect_by_data (get_window (self), self);
  g_signal_handlers_disconnect_by_data (self->stack, self);
  g_clear_handle_id (&self->source, g_source_remove);
}

void
gk_page_preloader_attach (GtkStack *stack, GkNavigator *navigator)
{
  g_return_if_fail (GTK_IS_STACK (stack));
  g_return_if_fail (GK_IS_NAVIGATOR (navigator));

  Preloader *self = g_new (Preloader, 1);
  GtkEventController *pointer = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  *self = (Preloader) { stack, navigator };
  g_object_set_data_full (G_OBJECT (stack), "gk-page-preloader", self, g_free);
  g_signal_connect_swapped (pointer, "motion", G_CALLBACK (follow_pointer), self);
  gtk_widget_add_controller (gtk_stack_get_child_by_name (stack, "menu"), pointer);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (follow_keys), self);
  gtk_widget_add_controller (gtk_stack_get_child_by_name (stack, "menu"), keys);
  g_signal_connect_swapped (get_window (self), "notify::focus-widget", G_CALLBACK (follow_focus),
                            self);
  g_signal_connect_swapped (stack, "notify::visible-child", G_CALLBACK (wake), self);
  g_signal_connect_swapped (stack, "unrealize", G_CALLBACK (stop), self);
  follow_focus (self);
  wake (self);
}
