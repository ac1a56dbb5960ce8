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
  GK_MESSAGE_KIT,   /* kit. The host sends this too */
  GK_MESSAGE_INPUT, /* input */
  GK_MESSAGE_ADRIFT,
  /* From the host */
  GK_MESSAGE_WELCOME, /* name, character, has_run */
  GK_MESSAGE_RUN,     /* snapshot, played_s */
  GK_MESSAGE_STEP,    /* input, and the hash that it leads to */
  GK_MESSAGE_MEND,    /* snapshot */
} GkMessageType;

/* Why a connection ends. It goes with ENet's own farewell, and the numbers never change. */
typedef enum
{
  GK_PARTING_SILENCE,
  GK_PARTING_LEFT,
  GK_PARTING_WRONG_CODE,
  GK_PARTING_GUESSING,
  GK_PARTING_VERSION,
  GK_PARTING_FULL,
  GK_PARTING_NONSENSE,
} GkParting;

typedef struct
{
  GkMessageType type;
  gboolean has_run;
  const char *code, *version, *name, *character, *kit, *snapshot, *hash;
  GkInput input;
  int played_s;
  GVariant *storage; /* of the texts of one that has been read */
} GkMessage;

GBytes *gk_message_write (const GkMessage *message);

/* On success every text is valid UTF-8, if only empty, and every number is in its range. */
gboolean gk_message_read (GkMessage *message, const guint8 *data, gsize size);
void gk_message_clear (GkMessage *message);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GkMessage, gk_message_clear)
