#include "games/labyrinth/view/sound-tables.h"

#include "devices/audio/gk-sounds.h"

/* clang-format off */
const GkSoundRow lab_enemy_sounds[] = {
  /* “Hup, two”, and its lantern clinks. */
  { "patroller", GK_WARNING (
    { GK_AH, 0, 110, 52, 0.93F, .arch = 2 }, { GK_AH, 190, 150, 57, 0.93F, -3 },
    { GK_METAL, 0, 380, 81, 0.29F, .beats = 2 }) },
  /* Two barks. */
  { "chaser", GK_WARNING (
    { GK_AH, 0, 320, 59, 0.59F, .beats = 2, .arch = 6 },
    { GK_GROWL, 0, 320, 52, 0.49F, .beats = 2, .arch = 6 }) },
  /* A snore is cut short by a question. */
  { "sleeper", GK_WARNING (
    { GK_GROWL, 0, 170, 41, 0.55F, 5, .swells = TRUE },
    { GK_OO, 230, 420, 58, 0.55F, 10, .swells = TRUE }, { GK_NOISE, 0, 170, 84, 0.22F }) },
  /* A roar. */
  { "brute", GK_WARNING (
    { GK_GROWL, 0, 680, 41, 0.83F, -4, .arch = 6 }, { GK_AH, 30, 620, 46, 0.31F, -4, .arch = 6 },
    { GK_DRUM, 0, 260, 40, 0.42F, -7 }) },
  /* Squeaks, and wings. */
  { "listener", GK_WARNING (
    { GK_WHISTLE, 0, 360, 98, 0.35F, 3, .beats = 4, .arch = 5 },
    { GK_EE, 0, 360, 86, 0.18F, .beats = 4, .arch = 5 },
    { GK_NOISE, 200, 280, 78, 0.26F, .beats = 3 }) },
  /* A hiss, and a spring that is let go. */
  { "ambusher", GK_WARNING (
    { GK_NOISE, 0, 180, 105, 0.37F },
    { GK_PLUCK, 120, 420, 62, 0.87F, 17, .vibrato = 1.6F, .wobble_hz = 22 },
    { GK_BUZZ, 120, 300, 64, 0.20F, 14, .vibrato = 1.6F, .wobble_hz = 22 }) },
  /* Its claws snap. */
  { "flanker", GK_WARNING (
    { GK_CLICK, 0, 150, 97, 1.09F, .beats = 2 }, { GK_CLICK, 220, 210, 101, 1.09F, .beats = 3 },
    { GK_WOOD, 0, 150, 84, 0.43F, .beats = 2 }, { GK_WOOD, 220, 210, 88, 0.43F, .beats = 3 }) },
  /* It paws twice, and snorts. */
  { "charger", GK_WARNING (
    { GK_NOISE, 0, 440, 76, 0.81F, -3, .beats = 2 }, { GK_DRUM, 0, 440, 45, 0.48F, .beats = 2 },
    { GK_GROWL, 450, 300, 50, 0.81F, 6 }, { GK_NOISE, 450, 240, 92, 0.55F, -6 }) },
  /* Chatter. */
  { "magpie", GK_WARNING (
    { GK_GROWL, 0, 450, 77, 0.71F, -3, .beats = 5 },
    { GK_CLICK, 0, 450, 101, 0.34F, .beats = 5 }) },
  /* A shovel, and coals that spit. */
  { "stoker", GK_WARNING (
    { GK_METAL, 0, 180, 69, 0.87F }, { GK_NOISE, 30, 480, 107, 0.76F, -8 },
    { GK_CLICK, 120, 400, 94, 1.09F, .beats = 7 }) },
  /* A wail. */
  { "ghost", GK_WARNING (
    { GK_OO, 0, 780, 67, 0.36F, -3, .arch = 7, .vibrato = 0.6F, .wobble_hz = 6 },
    { GK_WHISTLE, 80, 700, 80, 0.09F, -3, .arch = 7, .vibrato = 0.6F, .wobble_hz = 5 }) },
  /* A chime, backwards and then forwards. */
  { "mirror", GK_WARNING (
    { GK_GLASS, 0, 220, 88, 0.35F, 5, .swells = TRUE }, { GK_GLASS, 220, 360, 93, 0.70F, -5 },
    { GK_GLASS, 220, 360, 87, 0.40F, -5 }) },

  /* A bleat, over stamping hooves. */
  { "ram", GK_WARNING (
    { GK_AH, 0, 720, 55, 0.93F, -3, .vibrato = 1.1F, .tremolo = 0.7F, .wobble_hz = 11 },
    { GK_GROWL, 0, 720, 43, 0.55F, -3, .tremolo = 0.7F, .wobble_hz = 11 },
    { GK_DRUM, 0, 480, 43, 0.62F, .beats = 2 }) },
  /* A growl in rustling leaves. */
  { "bear", GK_WARNING (
    { GK_GROWL, 0, 820, 36, 1.07F, -2, .arch = 4, .tremolo = 0.4F, .wobble_hz = 7 },
    { GK_NOISE, 0, 820, 103, 0.27F, .beats = 5 }, { GK_OO, 0, 700, 48, 0.33F, .arch = 4 }) },
  /* “Shh”, and two hoots. */
  { "owl", GK_WARNING (
    { GK_NOISE, 0, 340, 102, 0.50F, .swells = TRUE },
    { GK_OO, 340, 400, 72, 0.50F, -3, .beats = 2, .arch = 2 }) },
  /* It sniffs and squeals, and its crystals ring. */
  { "mole", GK_WARNING (
    { GK_NOISE, 0, 300, 95, 0.47F, 4, .beats = 4 }, { GK_EE, 260, 260, 76, 0.42F, .arch = 7 },
    { GK_METAL, 260, 380, 92, 0.19F }) },
  /* Bubbles, and a gurgle. */
  { "octopus", GK_WARNING (
    { GK_WOOD, 0, 360, 60, 0.65F, 19, .beats = 6, .arch = 5 },
    { GK_OO, 120, 420, 55, 0.54F, 9, .vibrato = 2.5F, .wobble_hz = 15 },
    { GK_NOISE, 330, 220, 92, 0.32F, 8 }) },
  /* A gong, and stone that grinds as it stands up. */
  { "golem", GK_WARNING (
    { GK_METAL, 0, 1100, 50, 0.97F }, { GK_GROWL, 150, 1200, 31, 0.97F, 5, .swells = TRUE },
    { GK_HORN, 300, 1050, 50, 0.35F, 1, .swells = TRUE },
    { GK_HORN, 300, 1050, 56, 0.30F, 1, .swells = TRUE },
    { GK_NOISE, 0, 1200, 66, 0.41F, .tremolo = 0.8F, .wobble_hz = 13 }) },
  { NULL },
};

/* For the items that gk_treasure_sounds lacks. */
static const GkSoundRow item_sounds[] = {
  { "chest", GK_IN_KEY (
    { GK_BUZZ, 0, 160, 48, 0.17F, .tremolo = 0.8F, .wobble_hz = 35 },
    { GK_CLICK, 150, 360, 110, 0.26F, .beats = 7 }, { GK_BELL, 150, 400, 72, 0.34F },
    { GK_BELL, 220, 400, 76, 0.34F }, { GK_BELL, 290, 700, 84, 0.38F }) },
  { "crown", GK_IN_KEY (
    { GK_HORN, 0, 140, 67, 0.30F }, { GK_HORN, 140, 140, 72, 0.30F },
    { GK_HORN, 280, 700, 79, 0.30F }, { GK_HORN, 280, 700, 64, 0.22F },
    { GK_GLASS, 280, 1200, 84, 0.40F },
    { GK_GLASS, 380, 1200, 91, 0.25F, .tremolo = 0.5F, .wobble_hz = 12 }) },
  { "decoy", GK_IN_KEY (
    { GK_CLICK, 0, 150, 100, 0.67F, .beats = 3 }, { GK_PLUCK, 140, 260, 79, 0.75F }) },
  { "moonstone", GK_IN_KEY (
    { GK_GLASS, 0, 900, 72, 0.39F }, { GK_GLASS, 70, 900, 79, 0.33F },
    { GK_GLASS, 140, 900, 86, 0.28F },
    { GK_GLASS, 210, 1000, 93, 0.22F, .tremolo = 0.6F, .wobble_hz = 9 },
    { GK_OO, 0, 900, 60, 0.28F, .vibrato = 0.2F, .wobble_hz = 5 }) },
  { "ingot", GK_IN_KEY (
    { GK_METAL, 0, 420, 60, 0.65F }, { GK_METAL, 90, 500, 67, 0.43F },
    { GK_WOOD, 0, 200, 48, 0.43F }) },
  { NULL },
};

const GkSoundRow lab_footsteps[] = {
  { "cellar", &gk_sound_step_stone },
  { "garden", &gk_sound_step_grass },
  { "library", &gk_sound_step_wood },
  { "caves", &gk_sound_step_gravel },
  { "cistern", &gk_sound_step_wet },
  { "vault", &gk_sound_step_marble },
  { NULL },
};

const GkSoundRow lab_noisy_floor_sounds[] = {
  /* Crockery. */
  { "cellar", GK_SOUND (
    { GK_CLICK, 0, 150, 100, 0.72F, .beats = 3 }, { GK_METAL, 0, 130, 89, 0.30F },
    { GK_METAL, 70, 150, 94.5F, 0.24F }) },
  /* Leaves and twigs. */
  { "garden", GK_SOUND (
    { GK_NOISE, 0, 200, 105, 0.48F, .tremolo = 0.8F, .wobble_hz = 40 },
    { GK_CLICK, 40, 35, 93, 1.43F }, { GK_CLICK, 110, 30, 98, 0.96F }) },
  /* A board creaks. */
  { "library", GK_SOUND (
    { GK_BUZZ, 0, 260, 58, 0.52F, 7, .tremolo = 0.8F, .wobble_hz = 38 },
    { GK_WOOD, 0, 90, 50, 0.52F }) },
  /* Crystal shards. */
  { "caves", GK_SOUND (
    { GK_CLICK, 0, 100, 110, 0.67F, .beats = 3 }, { GK_GLASS, 0, 210, 99, 0.34F, 4, .beats = 3 },
    { GK_GLASS, 50, 220, 105.5F, 0.24F }) },
  /* A puddle. */
  { "cistern", GK_SOUND (
    { GK_NOISE, 0, 260, 96, 0.56F, -9 },
    { GK_WOOD, 40, 210, 74, 0.28F, 12, .beats = 3, .arch = 4 }) },
  /* Bells on a tripwire. */
  { "vault", GK_SOUND (
    { GK_BELL, 0, 280, 95, 0.38F, .beats = 4 }, { GK_METAL, 30, 270, 99, 0.25F, .beats = 3 }) },
  { NULL },
};

const GkSound *const lab_event_sounds[LAB_N_EVENTS] = {
  [LAB_EVENT_HIT] = &gk_sound_hurt,
  [LAB_EVENT_UNLOCKED] = &gk_sound_unlocked,
  [LAB_EVENT_LOCKED] = &gk_sound_locked,
  [LAB_EVENT_TELEPORTED] = &gk_sound_magic,
  [LAB_EVENT_DAZED] = &gk_sound_crash,
  [LAB_EVENT_ESCAPED] = &gk_sound_cleared,
  [LAB_EVENT_MULTIPLIED] = &gk_sound_multiplier,
  [LAB_EVENT_TRICKED] = &gk_sound_crash,
  [LAB_EVENT_CHECKPOINT] = &gk_sound_heal,
  [LAB_EVENT_CHOSE] = &gk_sound_prize,
  [LAB_EVENT_CAUGHT] = GK_IN_KEY (
    { GK_NOISE, 0, 120, 80, 0.40F, 14 }, { GK_PLUCK, 0, 140, 60, 0.45F },
    { GK_PLUCK, 60, 140, 67, 0.45F }, { GK_BELL, 120, 420, 76, 0.40F }),
  [LAB_EVENT_ALARM] = GK_WARNING (
    { GK_METAL, 250, 1120, 81, 0.99F, .beats = 16 },
    { GK_HORN, 250, 1120, 69, 0.33F, .beats = 2, .arch = 5 }),
  [LAB_EVENT_STOLEN] = GK_SOUND (
    { GK_NOISE, 0, 160, 90, 0.50F, 14 }, { GK_GLASS, 40, 420, 91, 0.44F, -14 },
    { GK_GROWL, 200, 200, 79, 0.38F, .beats = 2 }),
  [LAB_EVENT_DASHED] = GK_SOUND (
    { GK_NOISE, 0, 330, 78, 0.85F, 28, .tremolo = 0.6F, .wobble_hz = 24 },
    { GK_WHISTLE, 20, 240, 76, 0.22F, 14 }),
};

const GkSound *const lab_state_sounds[LAB_N_SOUNDS] = {
  [LAB_SOUND_GATE_SHUTS] = GK_SOUND (
    { GK_NOISE, 0, 90, 100, 0.35F, 10, .swells = TRUE }, { GK_METAL, 80, 260, 78, 0.40F },
    { GK_DRUM, 80, 110, 52, 0.35F, -5 }),
  [LAB_SOUND_GATE_OPENS] = GK_SOUND (
    { GK_CLICK, 0, 200, 88, 0.73F, -9, .beats = 5 }, { GK_DRUM, 190, 110, 45, 0.44F, -3 }),
  [LAB_SOUND_LOCK_OPENS] = GK_SOUND (
    { GK_CLICK, 0, 90, 97, 0.84F, .beats = 2 }, { GK_METAL, 90, 160, 71, 0.42F },
    { GK_BUZZ, 120, 200, 55, 0.24F, 5, .tremolo = 0.7F, .wobble_hz = 30 }),
  [LAB_SOUND_ONE_WAY] = GK_SOUND (
    { GK_NOISE, 0, 100, 80, 0.27F, 8 }, { GK_WOOD, 90, 140, 65, 0.43F, -3, .beats = 2 }),
  /* The tin mouse is wound up. */
  [LAB_SOUND_DECOY_DROPPED] = GK_SOUND (
    { GK_CLICK, 0, 280, 95, 1.05F, 7, .beats = 7 }, { GK_WHISTLE, 290, 130, 93, 0.30F, .arch = 4 }),
  [LAB_SOUND_DECOY_RATTLES] = GK_SOUND (
    { GK_CLICK, 0, 200, 101, 0.38F, .beats = 4 }, { GK_METAL, 0, 200, 90, 0.10F, .beats = 2 }),
  [LAB_SOUND_DASH_READY] = GK_IN_KEY (
    { GK_PLUCK, 0, 90, 79, 0.31F }, { GK_PLUCK, 60, 180, 86, 0.31F }),
  [LAB_SOUND_GLOOM] = GK_WARNING (
    { GK_OO, 0, 800, 50, 0.47F, -2, .swells = TRUE },
    { GK_AH, 0, 800, 56.5F, 0.35F, -2, .vibrato = 0.4F, .wobble_hz = 5, .swells = TRUE },
    { GK_NOISE, 0, 800, 68, 0.47F, 10, .swells = TRUE }),
};
/* clang-format on */

const GkSound *
lab_find_pickup_sound (LabItem item)
{
  const char *id = gk_content_get (&lab_items, item)->id;
  const GkSound *own = gk_sound_find (item_sounds, id);

  return own != NULL ? own : gk_sound_find (gk_treasure_sounds, id);
}
