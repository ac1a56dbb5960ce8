/* A sound effect is a short list of notes for the synthesiser, and a cue is one playing of it. */
#pragma once

#include <glib.h>

/* A sound is never all the way to one side, which is tiring on headphones. */
#define GK_WIDEST_PAN 0.8

/* An instrument of the synthesiser. */
typedef enum
{
  GK_BELL,    /* bright, with overtones that fade first */
  GK_WOOD,    /* a marimba */
  GK_GLASS,   /* pure, with a slow shimmer */
  GK_METAL,   /* a struck plate, whose overtones clash */
  GK_PLUCK,   /* a string */
  GK_DRUM,    /* a tone with a knock at the start */
  GK_WHISTLE, /* almost a sine, held */
  GK_HORN,    /* two slightly detuned reed tones, held */
  GK_BUZZ,    /* a thin sawtooth, held: an insect, a spark or a hinge */
  GK_AH,      /* this and the next two are voices that sing that vowel */
  GK_EE,
  GK_OO,
  GK_GROWL, /* a rough, unsteady voice */
  GK_NOISE, /* a puff of noise, band-pass filtered at the pitch */
  GK_CLICK, /* the same, narrower and with a sharp start */
  GK_N_TIMBRES,
} GkTimbre;

/* One note of a sound effect. The members after its gain are optional. */
typedef struct
{
  GkTimbre timbre;
  int start_ms, length_ms;
  float pitch; /* as in MIDI: 60 is middle C */
  float gain;
  float slide;     /* in semitones, over its length */
  int beats;       /* it is sounded this many times within its length */
  float arch;      /* the semitones by which each beat rises to its middle, and falls again */
  float vibrato;   /* in semitones */
  float tremolo;   /* from 0 to 1 */
  float wobble_hz; /* the rate of both */
  gboolean swells; /* it grows louder to its end */
} GkNote;

/* How a sound is treated beside other sounds and the music. */
typedef enum
{
  GK_SOUND_ORDINARY,
  GK_SOUND_WARNING, /* tells of danger, so it is never dropped and the music makes room for it */
  GK_SOUND_JINGLE,  /* ends a run, unless the music does that */
} GkSoundRole;

/* A sound effect. */
typedef struct
{
  const GkNote *notes; /* see GK_NOTES() */
  GkSoundRole role;
  gboolean is_in_key; /* its tones are C, D, E, G and A, and are played in the music's key */
} GkSound;

/* The notes of a sound that is defined outside any function. A note of no length ends them. */
#define GK_NOTES(...) ((const GkNote[]) { __VA_ARGS__, { 0 } })

/* Pointers to sounds with these notes, for tables that are outside any function. */
#define GK_SOUND(...) (&(const GkSound) { GK_NOTES (__VA_ARGS__) })
#define GK_WARNING(...) (&(const GkSound) { GK_NOTES (__VA_ARGS__), GK_SOUND_WARNING })
#define GK_IN_KEY(...) (&(const GkSound) { GK_NOTES (__VA_ARGS__), .is_in_key = TRUE })

/* The sound for the content entry that has @id. A table of these ends with a NULL id. */
typedef struct
{
  const char *id;
  const GkSound *sound;
} GkSoundRow;

/* A sound, and how to play it. */
typedef struct
{
  const GkSound *sound;
  float gain;   /* 1 plays it as written */
  float pan;    /* from -1 on the left to 1 on the right */
  int step;     /* raises a sound that is in key by this many notes of its scale */
  float detune; /* raises any other by this many semitones */
  int delay_ms;
  gboolean is_harmless; /* plays a warning as an ordinary sound */
} GkCue;

/* The sound in the row of @table that has @id, or NULL. */
const GkSound *gk_sound_find (const GkSoundRow *table, const char *id);

/* Whether @note is a tone, which a key applies to, and not noise. */
gboolean gk_note_is_tone (const GkNote *note);

/* A cue for @sound, which may be NULL, from @dx cells to the right of the player and @dy below. It
 * is quieter from further away, but a warning stays loud. */
GkCue gk_cue_at (const GkSound *sound, double dx, double dy);

gboolean gk_cue_is_warning (const GkCue *cue);
