#include "view/input/gk-key-filter.h"

#include "view/gk-compat.h"
#include "view/input/gk-controls.h"
#include "view/widgets/gk-surfaces.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

/* Slightly more than the time between two repeats. If a repeat has waited longer than this, its key
 * may already have been released. */
#define LATE_MS 50

typedef struct
{
  guint page;
  int group; /* the layout index of the latest key press */
  guint32 last_key_time;

  /* The key that was pressed last, which is the only one that repeats, and where it was pressed. */
  guint held_key;
  guint held_page;
  gconstpointer held_window;

  /* The monotonic clock minus the event's timestamp, in ms, for the event that waited least. */
  gboolean has_clock_offset;
  guint32 clock_offset;

  /* About the key press that is being handled. */
  gboolean is_repeat;
  gboolean is_blocked;
} KeyFilter;

static KeyFilter *
get_filter (void)
{
  return g_object_get_data (G_OBJECT (gdk_display_get_default ()), "gk-key-gate");
}

void
gk_key_filter_leave_page (GtkWidget *page)
{
  g_return_if_fail (GTK_IS_WIDGET (page));

  get_filter ()->page++;
  /* Unrealizing is the only way to cancel a GtkButton's pending click. */
  if (!gtk_widget_get_mapped (page))
    gk_widget_unrealize_keeping_surfaces (page);
}

guint
gk_key_filter_get_page (void)
{
  return get_filter ()->page;
}

gboolean
gk_key_filter_is_repeat (void)
{
  return get_filter ()->is_repeat;
}

static void
read_layout (KeyFilter *filter)
{
  GkLayout layout;

  gk_layout_read (&layout, gdk_display_get_default (), filter->group);
  gk_controls_set_layout (gk_controls_get_default (), &layout);
}

/* How many milliseconds @event has waited. The offset may grow by one with each event, so that it
 * keeps up with an X server whose clock drifts. */
static int
measure_wait (KeyFilter *filter, GdkEvent *event)
{
  guint32 offset = (guint32) (g_get_monotonic_time () / 1000) - gdk_event_get_time (event);
  int wait = filter->has_clock_offset ? (gint32) (offset - filter->clock_offset) : 0;

  filter->clock_offset = wait > 0 ? filter->clock_offset + 1 : offset;
  filter->has_clock_offset = TRUE;
  return wait;
}

static gboolean
may_repeat (GdkEvent *event, GtkWidget *focus)
{
  guint keyval = gdk_key_event_get_keyval (event);
  GkAction action = gk_controls_find (gk_controls_get_default (), NULL, keyval,
                                      gdk_key_event_get_keycode (event), 0);

  if (GTK_IS_TEXT (focus) && (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete ||
                              g_unichar_isprint (gdk_keyval_to_unicode (keyval))))
    return TRUE;
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab ||
      (keyval >= GDK_KEY_Home && keyval <= GDK_KEY_End))
    return action != GK_ACTION_PAUSE && action != GK_ACTION_RESTART;
  return action != GK_NO_ACTION && action <= GK_ACTION_LEFT;
}

static gboolean
filter_event (GtkEventController *controller, GdkEvent *event)
{
  GtkWidget *window =
    GTK_WIDGET (gtk_widget_get_root (gtk_event_controller_get_widget (controller)));
  const GkLayout *layout = &gk_controls_get_keymap (gk_controls_get_default ())->layout;
  GdkModifierType modifiers = gdk_event_get_modifier_state (event);
  int key;

  if (gdk_event_get_event_type (event) != GDK_KEY_PRESS)
    return FALSE;
  if (get_filter ()->is_blocked)
    return TRUE;
  key = (int) gdk_key_event_get_keycode (event);
  if ((modifiers & gtk_accelerator_get_default_mod_mask ()) != GDK_CONTROL_MASK)
    return FALSE;
  if (key == gk_layout_find_shortcut (layout, "q"))
    g_application_quit (g_application_get_default ());
  else if (key == gk_layout_find_shortcut (layout, "w"))
    gtk_window_close (GTK_WINDOW (window));
  else if (key == gk_layout_find_shortcut (layout, "comma") && GTK_IS_APPLICATION_WINDOW (window))
    gtk_widget_activate_action (window, "win.show", "s", "preferences");
  else
    return FALSE;
  return TRUE;
}

/* Adds the filter to a window or popover, once. It runs first because it is added last. It is not a
 * GtkEventControllerKey, which would also swallow the release of a key whose repeat it had stopped,
 * so that the key would seem stuck down. */
static void
add_filter_to (gpointer native)
{
  GtkEventController *keys;

  if (g_object_get_data (native, "gk-key-gate") != NULL)
    return;
  keys = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "event", G_CALLBACK (filter_event), NULL);
  gtk_widget_add_controller (native, keys);
  g_object_set_data (native, "gk-key-gate", keys);
}

static void
note_press (KeyFilter *filter, GdkEvent *event, GtkNative *native)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (native));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  /* A widget that has been removed keeps the focus until the next frame. */
  GtkNative *window =
    focus != NULL && gtk_widget_get_native (focus) != NULL ? gtk_widget_get_native (focus) : native;
  /* Under Wayland GTK generates the repeats itself. They have the timestamp of the last real key
   * event, and are never late. */
  gboolean is_late =
    gdk_event_get_time (event) != filter->last_key_time && measure_wait (filter, event) > LATE_MS;

  filter->is_repeat = gdk_key_event_get_keycode (event) == filter->held_key;
  if (!filter->is_repeat)
    {
      filter->held_key = gdk_key_event_get_keycode (event);
      filter->held_page = filter->page;
      filter->held_window = window;
      filter->group = (int) gdk_key_event_get_layout (event);
      read_layout (filter);
    }
  else if (filter->held_page != filter->page || filter->held_window != window)
    filter->held_window = NULL;
  filter->is_blocked =
    filter->is_repeat && (filter->held_window == NULL || is_late || !may_repeat (event, focus));
  add_filter_to (window);
  add_filter_to (root != NULL ? (gpointer) root : native);
}

/* Whether @key will go on repeating in a window that has just got the focus. Its release may have
 * gone to another program, or to a dialog that has closed. Wayland's repeats end with the focus. */
static gboolean
is_still_repeating (GdkDisplay *display, guint key)
{
#ifdef GDK_WINDOWING_X11
  char down[GK_N_KEYCODES / 8];

  if (GDK_IS_X11_DISPLAY (display) && key < GK_N_KEYCODES)
    {
      XQueryKeymap (gdk_x11_display_get_xdisplay (display), down);
      return down[key / 8] >> key % 8 & 1;
    }
#endif
  return FALSE;
}

static void
note_focus (KeyFilter *filter, GdkEvent *event)
{
  if (!is_still_repeating (gdk_event_get_display (event), filter->held_key))
    filter->held_key = GK_NO_KEY;
  gk_compat_get_layout_group (gdk_event_get_display (event), &filter->group);
  read_layout (filter);
}

/* Sees each event before any widget does, whichever window or popover it is for. */
static gboolean
watch_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  KeyFilter *filter = data;
  GtkNative *native = gtk_native_get_for_surface (g_value_get_object (&values[0]));
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);

  filter->is_blocked = FALSE;
  if (type == GDK_FOCUS_CHANGE && gdk_focus_event_get_in (event))
    note_focus (filter, event);
  else if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == filter->held_key)
    filter->held_key = GK_NO_KEY;
  else if (type == GDK_KEY_PRESS && native != NULL && !gdk_key_event_is_modifier (event))
    note_press (filter, event, native);
  if (type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE)
    filter->last_key_time = gdk_event_get_time (event);
  return TRUE;
}

void
gk_key_filter_install (void)
{
  g_return_if_fail (gk_controls_get_default () != NULL);

  KeyFilter *filter = g_new0 (KeyFilter, 1);

  g_type_class_unref (g_type_class_ref (GDK_TYPE_SURFACE));
  g_object_set_data (G_OBJECT (gdk_display_get_default ()), "gk-key-gate", filter);
  g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, watch_event, filter,
                              g_free);
  read_layout (filter);
}
