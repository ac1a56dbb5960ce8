#include "games/dungeon/view/screen-private.h"

#include "config.h"
#include "games/dungeon/dungeon.h"
#include "view/input/gk-controls.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define CARD_WIDENING_PIXELS 30

G_DEFINE_FINAL_TYPE (DunScreen, dun_screen, GTK_TYPE_BOX)

/* The first click on a cell shows its card, and a second click goes there. */
static void
cell_pressed (DunScreen *self, int cell)
{
  gboolean again = dun_screen_is_on_cell (self) && self->card_target == cell;

  if (cell == GK_NO_CELL || (again && dun_screen_is_replay (self)))
    dun_screen_set_card (self, DUN_CARD_UNDERFOOT, 0);
  else if (again || dun_screen_is_aiming (self))
    dun_screen_confirm_cell (self, cell);
  else
    dun_screen_set_card (self, DUN_CARD_CELL, cell);
}

/* The pointer moves the cursor of what is being aimed. */
static void
cell_hovered (DunScreen *self, int cell)
{
  self->hovered_cell = cell;
  if (dun_screen_is_aiming (self) && cell != GK_NO_CELL && self->outlook->targets[cell])
    dun_screen_set_card (self, DUN_CARD_CURSOR, cell);
  else
    dun_screen_update_pointing (self);
}

/* Positions the card by hand, because GtkOverlay would give it the height that its text needs at
 * its minimum width. It goes below the banner, as far as there is room. */
static gboolean
place_overlay (DunScreen *self, GtkWidget *child, GdkRectangle *place)
{
  int room = gtk_widget_get_height (GTK_WIDGET (self->map));
  int width = gtk_widget_get_width (GTK_WIDGET (self->map)), least_height;
  GtkAllocation banner;

  if (child != self->card)
    return FALSE;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &place->width, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place->width, &least_height, &place->height,
                      NULL, NULL);
  place->height = MAX (MIN (place->height, room), least_height);
  place->x = width - place->width;
  banner = gk_widget_fit_width (GTK_WIDGET (self->banner), width);
  place->y = CLAMP (room - place->height, 0, banner.height);
  if (dun_screen_is_choosing (self))
    {
      place->x /= 2;
      place->y = (room - place->height) / 2;
    }
  else if (!self->card_on_right)
    place->x = 0;
  return TRUE;
}

/* A card that is too long for the panel is widened over the map. */
static gboolean
place_over_panel (DunScreen *self, GtkWidget *card, GdkRectangle *place)
{
  int panel_width = gtk_widget_get_width (GTK_WIDGET (self->panel_overlay));
  int room = gtk_widget_get_height (GTK_WIDGET (self->panel_overlay));
  int width, least_height, height;

  gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  for (width = MAX (width, panel_width);; width += CARD_WIDENING_PIXELS)
    {
      gtk_widget_measure (card, GTK_ORIENTATION_VERTICAL, width, &least_height, &height, NULL,
                          NULL);
      if (least_height <= room || width >= gtk_widget_get_width (GTK_WIDGET (self)))
        break;
    }
  /* A scrolled list asks for less than its wrapped rows need. */
  *place =
    dun_panel_find_room (self->panel, dun_screen_is_listing (self) ? room : MIN (height, room));
  place->x = panel_width - width;
  place->width = width;
  return TRUE;
}

static void
follow_look (DunScreen *self)
{
  static const DunLook *const looks[DUN_N_LOOKS] = {
    [DUN_PICTURES] = &dun_pictures, [DUN_LETTERS] = &dun_letters
  };
  int look =
    gk_settings_get (self->settings, gk_settings_find_option (self->settings, &dun_look_option));

  if (look == self->look)
    return;
  self->look = look;
  dun_map_set_look (self->map, looks[look]);
  dun_screen_update (self);
}

static const char *
choose_greeting (DunScreen *self, GkRun *run)
{
  if (dun_screen_get_dungeon (self)->turn > 0)
    return _ ("All is just as you left it.");
  if (gk_run_get_setup (run)->day != GK_NO_DAY)
    return _ ("Defeat this zone’s guardian, and the heist is done.");
  return _ ("The Hollow King waits on floor 15, with every gem that he ever took.");
}

GtkWidget *
dun_screen_new (GkRun *run, GkSettings *settings, const char *player)
{
  g_return_val_if_fail (GK_IS_RUN (run), NULL);
  g_return_val_if_fail (GK_IS_SETTINGS (settings), NULL);

  DunScreen *self = g_object_new (DUN_TYPE_SCREEN, NULL);

  self->run = g_object_ref (run);
  self->settings = g_object_ref (settings);
  gk_canvas_start (GK_CANVAS (self->map), run, settings);
  g_signal_connect_object (run, "stepped", G_CALLBACK (dun_map_refresh), self->map,
                           G_CONNECT_SWAPPED);
  dun_panel_set_player (self->panel, player, gk_run_get_character (run));
  /* The friend's card is in the other corner, and a small window has no room between. */
  if (gk_run_get_friend (run) != NULL)
    gtk_widget_set_halign (self->climb, GTK_ALIGN_END);
  dun_log_start (self->log, run);
  dun_minimap_start (self->minimap, run);
  g_signal_connect_object (run, "acted", G_CALLBACK (dun_screen_on_acted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (run, "jumped", G_CALLBACK (dun_screen_on_jumped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (run, "stepped", G_CALLBACK (dun_screen_on_stepped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (run, "notify::paused", G_CALLBACK (dun_screen_stop_travel), self,
                           G_CONNECT_SWAPPED);
  if (!dun_screen_is_replay (self))
    dun_log_add_text (self->log, choose_greeting (self, run));
  g_signal_connect_object (gk_controls_get_default (), "changed", G_CALLBACK (dun_screen_update),
                           self, G_CONNECT_SWAPPED);
  self->has_acted = TRUE;
  self->snapshot =
    dun_get_travel_snapshot (dun_screen_get_dungeon (self), dun_screen_get_hero (self));
  g_signal_connect_object (settings, "changed", G_CALLBACK (follow_look), self, G_CONNECT_SWAPPED);
  follow_look (self);
  if (gk_run_get_mode (run) == GK_DEMO)
    dun_screen_start_demo (self);
  if (dun_screen_is_replay (self))
    {
      dun_screen_disable_moves (self);
      dun_banner_skip (self->banner);
    }
  return GTK_WIDGET (self);
}

static gboolean
dun_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DUN_SCREEN (widget)->map));
}

static void
dun_screen_dispose (GObject *object)
{
  DunScreen *self = DUN_SCREEN (object);

  g_clear_handle_id (&self->travel_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->run, self);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_signal_handlers_disconnect_by_data (gk_controls_get_default (), self);
  G_OBJECT_CLASS (dun_screen_parent_class)->dispose (object);
  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_handle_id (&self->announce_source, g_source_remove);
}

static void
dun_screen_finalize (GObject *object)
{
  g_clear_object (&DUN_SCREEN (object)->run);
  g_clear_object (&DUN_SCREEN (object)->settings);
  g_clear_pointer (&DUN_SCREEN (object)->bot_memory, dungeon_rules.bot->free);
  g_clear_weak_pointer (&DUN_SCREEN (object)->question);
  g_bytes_unref (DUN_SCREEN (object)->card_state);
  g_clear_pointer (&DUN_SCREEN (object)->outlook, dun_outlook_free);
  G_OBJECT_CLASS (dun_screen_parent_class)->finalize (object);
}

static void
dun_screen_class_init (DunScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dun_screen_dispose;
  G_OBJECT_CLASS (klass)->finalize = dun_screen_finalize;
  widget_class->grab_focus = dun_screen_grab_focus;
  g_type_ensure (DUN_TYPE_BANNER);
  g_type_ensure (DUN_TYPE_FRIEND);
  g_type_ensure (DUN_TYPE_LOG);
  g_type_ensure (DUN_TYPE_MAP);
  g_type_ensure (DUN_TYPE_MINIMAP);
  g_type_ensure (DUN_TYPE_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/dungeon/view/screen.ui");
  gtk_widget_class_bind_template_child (widget_class, DunScreen, map);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, overlay);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, minimap_frame);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, minimap);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, banner);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, climb);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, hint);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, climb_key);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, log);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, panel);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, panel_overlay);
  gtk_widget_class_bind_template_child (widget_class, DunScreen, friend);
  gtk_widget_class_bind_template_callback (widget_class, cell_pressed);
  gtk_widget_class_bind_template_callback (widget_class, cell_hovered);
  gtk_widget_class_bind_template_callback (widget_class, place_overlay);
  gtk_widget_class_bind_template_callback (widget_class, place_over_panel);
  dun_screen_install_actions (widget_class);
}

static void
dun_screen_init (DunScreen *self)
{
  self->look = -1;
  self->previewed_slot = DUN_NO_SLOT;
  self->hovered_cell = GK_NO_CELL;
  gtk_widget_init_template (GTK_WIDGET (self));
  gk_action_receiver_attach (GTK_WIDGET (self), &dungeon_rules, dun_screen_press, NULL);
  g_signal_connect_object (self->map, "resize", G_CALLBACK (dun_screen_follow_size), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "unmap", G_CALLBACK (dun_screen_stop_travel), NULL);
}
