/* Preloaded into Gemkeep, this works an SDL virtual controller by the lines on standard input:
 *
 *   plug, unplug
 *   NAME VALUE        a button or an axis, as SDL names them: "a 1", "leftx -32768"
 *   NAME VALUE AFTER  the same for a moment, which ends even if the main thread is busy
 *   stall             keeps the main thread busy, as a slow frame does */
#include <SDL.h>
#include <gio/gio.h>

#define TAP_US 120000
#define STALL_US 600000

typedef struct
{
  SDL_Joystick *pad;
  GStrv words;
} Tap;

static void
set (SDL_Joystick *pad, const char *name, int value)
{
  SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString (name);

  if (button != SDL_CONTROLLER_BUTTON_INVALID)
    SDL_JoystickSetVirtualButton (pad, button, value);
  else
    SDL_JoystickSetVirtualAxis (pad, SDL_GameControllerGetAxisFromString (name), (Sint16) value);
}

static gpointer
end_tap (gpointer data)
{
  g_autofree Tap *tap = data;

  g_usleep (TAP_US);
  set (tap->pad, tap->words[0], (int) g_ascii_strtoll (tap->words[2], NULL, 10));
  g_strfreev (tap->words);
  g_print ("done\n");
  return NULL;
}

static gboolean
obey (GIOChannel *input, GIOCondition condition, gpointer data)
{
  SDL_Joystick **pad = data;
  g_autofree char *line = NULL;
  g_auto (GStrv) words = NULL;

  if (SDL_WasInit (SDL_INIT_GAMECONTROLLER) == 0)
    return G_SOURCE_CONTINUE;
  if (g_io_channel_read_line (input, &line, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
    return G_SOURCE_REMOVE;
  words = g_strsplit (g_strchomp (line), " ", 3);
  if (g_str_equal (words[0], "plug"))
    {
      *pad = SDL_JoystickOpen (SDL_JoystickAttachVirtual (
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
      set (*pad, "lefttrigger", SDL_JOYSTICK_AXIS_MIN);
      set (*pad, "righttrigger", SDL_JOYSTICK_AXIS_MIN);
    }
  else if (g_str_equal (words[0], "unplug"))
    {
      SDL_JoystickClose (*pad);
      SDL_JoystickDetachVirtual (SDL_NumJoysticks () - 1);
    }
  else if (g_str_equal (words[0], "stall"))
    g_usleep (STALL_US);
  else
    set (*pad, words[0], (int) g_ascii_strtoll (words[1], NULL, 10));
  if (g_strv_length (words) == 3)
    {
      Tap tap = { *pad, g_steal_pointer (&words) };

      g_thread_unref (g_thread_new ("tap", end_tap, g_memdup2 (&tap, sizeof tap)));
    }
  else
    g_print ("done\n");
  return G_SOURCE_CONTINUE;
}

__attribute__ ((constructor)) static void
install (void)
{
  g_unsetenv ("LD_PRELOAD");
  g_io_add_watch_full (g_io_channel_unix_new (0), G_PRIORITY_LOW, G_IO_IN, obey,
                       g_new0 (SDL_Joystick *, 1), g_free);
}
