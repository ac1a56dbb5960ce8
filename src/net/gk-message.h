/* What the two sides say to each other. On the wire it is a GVariant of type a{ss}, which is the
 * same on every machine and which any later version can read a greeting from. */
#pragma once

#include "core/gk-save.h"

#define GK_MAX_FRIEND_MESSAGE_BYTES 2048
#define GK_MAX_HOST_MESSAGE_BYTES (GK_MAX_SAVE_BYTES + GK_MAX_FRIEND_MESSAGE_BYTES)

typedef enum
{
  /* From the friend */
  GK_MESSAGE_HELLO, /* code, version, name, character */
  GK_MESSAGE_PICK,  /* pick. The host sends this too */
  GK_MESSAGE_INPUT, /* input */
  GK_MESSAGE_DESYNCED,
  /* From the host */
  GK_MESSAGE_WELCOME, /* name, character, has_run */
  GK_MESSAGE_RUN,     /* snapshot, played_s */
  GK_MESSAGE_STEP,    /* input, and the hash that it leads to */
  GK_MESSAGE_RESYNC,  /* snapshot */
} GkMessageType;

/* Why a connection ends. It goes with ENet's own farewell, and the numbers never change. */
typedef enum
{
  GK_DISCONNECT_TIMEOUT,
  GK_DISCONNECT_LEFT,
  GK_DISCONNECT_WRONG_CODE,
  GK_DISCONNECT_GUESSING,
  GK_DISCONNECT_VERSION,
  GK_DISCONNECT_FULL,
  GK_DISCONNECT_INVALID,
} GkDisconnectReason;

typedef struct
{
  GkMessageType type;
  gboolean has_run;
  const char *code, *version, *name, *character, *pick, *snapshot, *hash;
  GkInput input;
  int played_s;
  GVariant *storage; /* of the texts of one that has been read */
} GkMessage;

GBytes *gk_message_write (const GkMessage *message);

/* On success every text is valid UTF-8, if only empty, and every number is in its range. */
gboolean gk_message_read (GkMessage *message, const guint8 *data, gsize size);
void gk_message_clear (GkMessage *message);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GkMessage, gk_message_clear)
