#include "view/input/gk-pad-router.h"

#include "view/input/gk-action-receiver.h"
#include "view/input/gk-controls.h"
#include "view/input/gk-key-filter.h"
#include "view/input/gk-screen-keyboard.h"
#include "view/input/gk-shortcuts.h"

#define FIRST_REPEAT_MS 350
#define NEXT_REPEAT_MS 90
/* After a slow frame, a release that has been waiting comes before a repeat that is due. */
#define REPEAT_PRIORITY (G_PRIORITY_DEFAULT + 1)

typedef struct
{
  GtkWindow *window;
  GkPad *pad;
  GkButton held; /* the direction that repeats */
  guint held_page;
  gconstpointer held_window;
  guint repeat_source;
} Router;

/* The focused widget of the active window, or NULL while another program has the focus. */
static GtkWidget *
find_focus (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data))
      return gtk_window_get_focus (link->data) != NULL ? gtk_window_get_focus (link->data)
                                                       : link->data;
  return NULL;
}

/* Moves the focus, or changes a value. Some directions are sent as Tab, because a slider or a spin
 * button would consume Up and Down, and a text field Left and Right. */
static void
navigate (GtkWidget *focus, GkButton button)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };
  gboolean vertical = button == GK_BUTTON_UP || button == GK_BUTTON_DOWN;
  gboolean forward = button == GK_BUTTON_RIGHT || button == GK_BUTTON_DOWN;

  if (!vertical && GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus)))
    gk_shortcuts_press (focus, forward ? GDK_KEY_Up : GDK_KEY_Down, 0);
  else if (GTK_IS_TEXT (focus) || (vertical && GTK_IS_RANGE (focus)))
    gk_shortcuts_press (focus, GDK_KEY_Tab, forward ? 0 : GDK_SHIFT_MASK);
  else
    gk_shortcuts_press (focus, arrows[button], 0);
}

static void
press_on_widget (GtkWidget *focus, GkButton button)
{
  if (button <= GK_BUTTON_LEFT)
    navigate (focus, button);
  else if (button == GK_BUTTON_A && GTK_IS_ENTRY (gtk_widget_get_parent (focus)))
    gk_screen_keyboard_open (GTK_ENTRY (gtk_widget_get_parent (focus)));
  /* gtk_widget_activate() would wait for a key release. */
  else if (button == GK_BUTTON_A && GTK_IS_BUTTON (focus))
    g_signal_emit_by_name (focus, "clicked");
  else if (button == GK_BUTTON_A)
    gk_shortcuts_press (focus, GDK_KEY_Return, 0);
  else if (button == GK_BUTTON_LB || button == GK_BUTTON_RB)
    gk_shortcuts_press (focus, GDK_KEY_Tab, button == GK_BUTTON_LB ? GDK_SHIFT_MASK : 0);
  else if (button == GK_BUTTON_LT || button == GK_BUTTON_RT)
    gk_shortcuts_press (focus, button == GK_BUTTON_LT ? GDK_KEY_Page_Up : GDK_KEY_Page_Down, 0);
}

static void
press (GtkWidget *focus, GkButton button, gboolean repeated)
{
  GtkWidget *popover = gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER);
  gboolean for_game =
    gtk_widget_has_css_class (focus, GK_PLAYFIELD_CSS_CLASS) || button > GK_BUTTON_B;

  if (button == GK_BUTTON_B && popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  else if (button == GK_BUTTON_B || button == GK_BUTTON_BACK)
    gk_shortcuts_press (focus, button == GK_BUTTON_B ? GDK_KEY_Escape : GDK_KEY_F1, 0);
  else if (button == GK_BUTTON_START)
    gtk_widget_activate_action (focus, "game.toggle-pause", NULL);
  else if (!for_game || !gk_action_receiver_press_button (focus, button, repeated))
    press_on_widget (focus, button);
}

static gboolean
repeat (gpointer data)
{
  Router *router = data;
  GtkWidget *focus = find_focus ();
  gboolean on_same_page = focus != NULL && gtk_widget_get_native (focus) == router->held_window &&
                          gk_key_filter_get_page () == router->held_page;

  router->repeat_source =
    on_same_page ? g_timeout_add_full (REPEAT_PRIORITY, NEXT_REPEAT_MS, repeat, router, NULL) : 0;
  if (on_same_page)
    press (focus, router->held, TRUE);
  return G_SOURCE_REMOVE;
}

static void
button_changed (Router *router, GkButton button, gboolean down)
{
  GtkWidget *focus = find_focus ();

  if (down || button == router->held)
    g_clear_handle_id (&router->repeat_source, g_source_remove);
  if (focus == NULL)
    return;
  if (!down)
    {
      gk_action_receiver_release_button (focus, button);
      return;
    }
  router->held = button;
  router->held_page = gk_key_filter_get_page ();
  router->held_window = gtk_widget_get_native (focus);
  if (button <= GK_BUTTON_LEFT)
    router->repeat_source =
      g_timeout_add_full (REPEAT_PRIORITY, FIRST_REPEAT_MS, repeat, router, NULL);
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (focus)), TRUE);
  gk_controls_set_pad_in_use (gk_controls_get_default (), TRUE);
  /* Find the focus again: switching the hints to the gamepad may have rebuilt the focused
   * widget. */
  press (find_focus (), button, FALSE);
}

static void
stick_moved (Router *router)
{
  gk_controls_set_stick (gk_controls_get_default (), gk_pad_get_stick (router->pad));
}

static gboolean
switch_to_keyboard (void)
{
  gk_controls_set_pad_in_use (gk_controls_get_default (), FALSE);
  return FALSE;
}

static void
unplugged (Router *router)
{
  GtkWidget *focus = gtk_window_get_focus (router->window);

  if (focus != NULL)
    gtk_widget_activate_action (focus, "game.interrupt", NULL);
  switch_to_keyboard ();
}

static void
free_router (gpointer data)
{
  Router *router = data;

  g_clear_handle_id (&router->repeat_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (router->pad, router);
  g_object_unref (router->pad);
  g_free (router);
}

void
gk_pad_router_attach (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  Router *router = g_new (Router, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  *router = (Router) { window, gk_pad_new () };
  g_signal_connect_swapped (router->pad, "button", G_CALLBACK (button_changed), router);
  g_signal_connect_swapped (router->pad, "stick", G_CALLBACK (stick_moved), router);
  g_signal_connect_swapped (router->pad, "unplugged", G_CALLBACK (unplugged), router);
  g_object_set_data_full (G_OBJECT (window), "gk-pad-router", router, free_router);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (switch_to_keyboard), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
