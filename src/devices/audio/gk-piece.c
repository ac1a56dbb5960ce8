#include "devices/audio/gk-piece.h"

#include "devices/audio/gk-sound-font.h"
#include "devices/audio/gk-synth.h"

#define MIDI_NOTE_ON 0x90
#define MIDI_PROGRAM_CHANGE 0xc0
#define N_CHANNELS 16
/* Channels count from 0 here, and from 1 in a score. */
#define ACTION_DRUM_CHANNEL 8
#define DRUM_CHANNEL 9
#define GUIDE_CHANNEL 15
#define DRUM_PROGRAM 0

/* FluidSynth makes this many frames at a time, and plays MIDI events only between them. */
#define BLOCK_FRAMES 64
#define MAX_VOICES 64
/* In abc2midi's files. They end with a rest that is shorter than this. */
#define EIGHTH_NOTE_TICKS 240
#define RING_OUT_FRAMES (GK_PIECE_RING_OUT_SECONDS * GK_SAMPLE_RATE)

typedef struct
{
  int channel, key, velocity;
} Note;

struct GkPiece
{
  const GkFluid *fluid;
  fluid_settings_t *settings;
  fluid_synth_t *synth;
  gboolean uses_program[GK_N_PROGRAMS];
  fluid_player_t *player;
  GBytes *midi;
  gboolean loops;
  int end_tick; /* of the last bar */
  int frames_past_end;

  int key;
  guint asked, asked_in_bar, sounding; /* each has a bit for each GkLayer */
  int n_due;
  Note due[MAX_VOICES]; /* held back to the end of the block, in case a bar begins in it */

  int n_unread; /* frames at the end of the block */
  float block[GK_CHANNELS * BLOCK_FRAMES];
};

/* 0 for a channel that is always heard. */
static const GkLayer channel_layers[N_CHANNELS] = {
  [5] = GK_LAYER_ACTION, [6] = GK_LAYER_ACTION,  [7] = GK_LAYER_ACTION,
  [8] = GK_LAYER_ACTION, [10] = GK_LAYER_STREAK, [11] = GK_LAYER_STREAK,
  [12] = GK_LAYER_PERIL, [13] = GK_LAYER_LIFT,   [14] = GK_LAYER_LIFT,
};

static void
begin_bar (GkPiece *self, int guide_note)
{
  self->key = guide_note % 12;
  self->sounding = self->asked_in_bar & ~GK_LAYER_LIFT;
  self->asked_in_bar = self->asked;
}

static int
take_event (void *data, fluid_midi_event_t *event)
{
  GkPiece *self = data;
  const GkFluid *fluid = self->fluid;
  Note note = { fluid->fluid_midi_event_get_channel (event),
                fluid->fluid_midi_event_get_key (event),
                fluid->fluid_midi_event_get_velocity (event) };

  if (fluid->fluid_midi_event_get_type (event) != MIDI_NOTE_ON)
    return fluid->fluid_synth_handle_midi_event (self->synth, event);
  if (note.channel == GUIDE_CHANNEL)
    begin_bar (self, note.key);
  else if (self->n_due < MAX_VOICES)
    self->due[self->n_due++] = note;
  return FLUID_OK;
}

/* A layer that is off starts no notes. So it costs nothing, and its last notes ring out. */
static void
start_due_notes (GkPiece *self)
{
  guint layers = self->sounding | (self->asked & GK_LAYER_LIFT);

  for (const Note *note = self->due; note < self->due + self->n_due; note++)
    if ((channel_layers[note->channel] & ~layers) == 0)
      self->fluid->fluid_synth_noteon (self->synth, note->channel, note->key, note->velocity);
  self->n_due = 0;
}

/* This is also how a piece loops. FluidSynth's own loop would play the rest at the end of the file,
 * and its seeking cuts off the notes that ring. */
static void
play_from_start (GkPiece *self, handle_midi_event_func_t handler)
{
  const GkFluid *fluid = self->fluid;

  g_clear_pointer (&self->player, fluid->delete_fluid_player);
  self->player = fluid->new_fluid_player (self->synth);
  fluid->fluid_player_set_playback_callback (self->player, handler, self);
  fluid->fluid_player_add_mem (self->player, g_bytes_get_data (self->midi, NULL),
                               g_bytes_get_size (self->midi));
  fluid->fluid_player_play (self->player);
}

static void
fill_block (GkPiece *self)
{
  self->fluid->fluid_synth_write_float (self->synth, BLOCK_FRAMES, self->block, 0, GK_CHANNELS,
                                        self->block, 1, GK_CHANNELS);
}

static void
render_block (GkPiece *self)
{
  fill_block (self);
  self->n_unread = BLOCK_FRAMES;
  start_due_notes (self);
  if (self->frames_past_end == 0 &&
      self->fluid->fluid_player_get_current_tick (self->player) < self->end_tick)
    return;
  if (self->loops)
    play_from_start (self, take_event);
  else
    self->frames_past_end += BLOCK_FRAMES;
}

static fluid_settings_t *
new_settings (const GkFluid *fluid)
{
  fluid_settings_t *settings = fluid->new_fluid_settings ();

  fluid->fluid_settings_setstr (settings, "player.timing-source", "sample");
  fluid->fluid_settings_setint (settings, "player.reset-synth", FALSE);
  fluid->fluid_settings_setnum (settings, "synth.sample-rate", GK_SAMPLE_RATE);
  fluid->fluid_settings_setnum (settings, "synth.gain", 0.5);
  fluid->fluid_settings_setint (settings, "synth.polyphony", MAX_VOICES);
  /* The system's sound font may be of several hundred MiB. */
  fluid->fluid_settings_setint (settings, "synth.dynamic-sample-loading", TRUE);
  fluid->fluid_settings_setint (settings, "synth.lock-memory", FALSE);
  fluid->fluid_settings_setint (settings, "synth.chorus.active", FALSE);
  /* The reverb's defaults differ between versions. */
  fluid->fluid_settings_setnum (settings, "synth.reverb.room-size", 0.6);
  fluid->fluid_settings_setnum (settings, "synth.reverb.damp", 0.4);
  fluid->fluid_settings_setnum (settings, "synth.reverb.width", 0.5);
  fluid->fluid_settings_setnum (settings, "synth.reverb.level", 0.7);
  return settings;
}

/* Loads all of the piece's instruments now, so that the audio thread never reads the disk. */
static gboolean
load_sound_font (GkPiece *self)
{
  const GkFluid *fluid = self->fluid;
  g_autofree char *path = NULL;
  gboolean is_used[GK_N_PROGRAMS];
  int font;

  memcpy (is_used, self->uses_program, sizeof is_used);
  is_used[DRUM_PROGRAM] = TRUE;
  fluid->fluid_settings_dupstr (self->settings, "synth.default-soundfont", &path);
  font = gk_sound_font_load (self->synth, self->settings, path, is_used);
  if (font == FLUID_FAILED)
    {
      g_message ("There will be no music: install a General MIDI sound font as %s", path);
      return FALSE;
    }
  fluid->fluid_synth_set_channel_type (self->synth, ACTION_DRUM_CHANNEL, CHANNEL_TYPE_DRUM);
  fluid->fluid_synth_program_change (self->synth, ACTION_DRUM_CHANNEL, DRUM_PROGRAM);
  fluid->fluid_synth_program_change (self->synth, DRUM_CHANNEL, DRUM_PROGRAM);
  for (int program = 0; program < GK_N_PROGRAMS; program++)
    if (self->uses_program[program])
      fluid->fluid_synth_pin_preset (self->synth, font, 0, program);
  return TRUE;
}

static int
note_program (void *data, fluid_midi_event_t *event)
{
  GkPiece *self = data;

  if (self->fluid->fluid_midi_event_get_type (event) == MIDI_PROGRAM_CHANGE)
    self->uses_program[self->fluid->fluid_midi_event_get_program (event) % GK_N_PROGRAMS] = TRUE;
  return FLUID_OK;
}

/* Finds the piece's length and its programs. A seek passes on every event but the notes. */
static void
read_ahead (GkPiece *self)
{
  play_from_start (self, note_program);
  fill_block (self);
  self->end_tick = self->fluid->fluid_player_get_total_ticks (self->player);
  self->end_tick -= self->end_tick % EIGHTH_NOTE_TICKS;
  self->fluid->fluid_player_seek (self->player, self->end_tick);
  fill_block (self);
}

GkPiece *
gk_piece_new (GBytes *midi, gboolean loops)
{
  g_return_val_if_fail (midi != NULL, NULL);

  const GkFluid *fluid = gk_fluid_get ();
  g_autoptr (GkPiece) self = NULL;

  if (fluid == NULL)
    return NULL;
  self = g_new (GkPiece, 1);
  *self = (GkPiece) { fluid, new_settings (fluid), .midi = g_bytes_ref (midi), .loops = loops };
  self->synth = fluid->new_fluid_synth (self->settings);
  /* The default, of the fourth order, takes too much of a core with every layer playing. */
  fluid->fluid_synth_set_interp_method (self->synth, -1, FLUID_INTERP_LINEAR);
  read_ahead (self);
  if (!load_sound_font (self))
    return NULL;
  play_from_start (self, take_event);
  return g_steal_pointer (&self);
}

void
gk_piece_free (GkPiece *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->player, self->fluid->delete_fluid_player);
  self->fluid->delete_fluid_synth (self->synth);
  self->fluid->delete_fluid_settings (self->settings);
  g_bytes_unref (self->midi);
  g_free (self);
}

void
gk_piece_set_layers (GkPiece *self, guint layers)
{
  g_return_if_fail (self != NULL);

  self->asked = layers;
  self->asked_in_bar |= layers;
}

void
gk_piece_render (GkPiece *self, float *frames, int count)
{
  g_return_if_fail (self != NULL);

  for (gssize i = 0; i < count; i++)
    {
      const float *frame;

      if (self->n_unread == 0)
        render_block (self);
      frame = &self->block[GK_CHANNELS * (gssize) (BLOCK_FRAMES - self->n_unread--)];
      memcpy (frames + GK_CHANNELS * i, frame, GK_CHANNELS * sizeof *frame);
    }
}

int
gk_piece_get_key (const GkPiece *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->key;
}

gboolean
gk_piece_loops (const GkPiece *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->loops;
}

gboolean
gk_piece_is_over (const GkPiece *self)
{
  g_return_val_if_fail (self != NULL, TRUE);

  return self->frames_past_end >= RING_OUT_FRAMES;
}
