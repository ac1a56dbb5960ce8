/* The messages between the host and the client, and their encoding.
 *
 * A message is sent as a GVariant of type a{ss}. That encoding is the same on every machine, and
 * any later version can still read a HELLO from it. */
#pragma once

#include "core/gk-save.h"

#define GK_MAX_FRIEND_MESSAGE_BYTES 2048
#define GK_MAX_HOST_MESSAGE_BYTES (GK_MAX_SAVE_BYTES + GK_MAX_FRIEND_MESSAGE_BYTES)

/* The kinds of message. The comments list the members of GkMessage that each one uses. */
typedef enum
{
  /* From the friend */
  GK_MESSAGE_HELLO, /* version, name, character */
  GK_MESSAGE_PICK,  /* pick. The host sends this too */
  GK_MESSAGE_INPUT, /* input */
  GK_MESSAGE_DESYNCED,
  GK_MESSAGE_GOT_RESULT, /* run */
  /* From the host */
  GK_MESSAGE_WELCOME, /* name, character, has_run, tier */
  GK_MESSAGE_RUN,     /* run, snapshot, played_s */
  GK_MESSAGE_STEP,    /* input, and the hash of the state after it */
  GK_MESSAGE_RESYNC,  /* snapshot */
  GK_MESSAGE_TIER,    /* tier */
  GK_MESSAGE_RESULT,  /* run, snapshot, played_s, age_s: of a run that the friend did not see end */
  /* From either side */
  GK_MESSAGE_PAUSE, /* paused */
} GkMessageType;

/* Why a connection ends. It is sent in ENet's disconnect packet, so the numbers must never
 * change. */
typedef enum
{
  GK_DISCONNECT_TIMEOUT,
  GK_DISCONNECT_LEFT,
  GK_DISCONNECT_WRONG_CODE,
  GK_DISCONNECT_TOO_MANY_GUESSES,
  GK_DISCONNECT_VERSION,
  GK_DISCONNECT_FULL,
  GK_DISCONNECT_INVALID,
} GkDisconnectReason;

/* One message. Its type decides which other members are used. */
typedef struct
{
  GkMessageType type;
  gboolean has_run;
  const char *version, *name, *character, *pick, *run, *snapshot, *hash;
  GkInput input;
  int played_s;
  int age_s;
  int tier;
  gboolean paused;
  GVariant *storage; /* owns the strings of a message that was read */
} GkMessage;

/* Encodes @message. Numbers are clamped to their ranges. The caller owns the result. */
GBytes *gk_message_write (const GkMessage *message);

/* Decodes a message. On success every string is valid UTF-8, possibly empty, and every number is in
 * its range. Call gk_message_clear() afterwards, even after a failure. */
gboolean gk_message_read (GkMessage *message, const guint8 *data, gsize size);
void gk_message_clear (GkMessage *message);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GkMessage, gk_message_clear)
