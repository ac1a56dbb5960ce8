#include "net/gk-message.h"

#include "core/gk-json.h"

#define WIRE_TYPE G_VARIANT_TYPE ("a{ss}")
/* Larger than any game's command numbers, values, coordinates and tiers. */
#define MAX_OPERAND 1000
#define MAX_PLAYED_S 1000000
#define MAX_AGE_S 1000000000

static const GkField texts[] = {
  GK_FIELD ("version", GkMessage, version, 0, 64),
  GK_FIELD ("name", GkMessage, name, 0, 1024),
  GK_FIELD ("character", GkMessage, character, 0, 64),
  GK_FIELD ("pick", GkMessage, pick, 0, 64),
  GK_FIELD ("run", GkMessage, run, 0, 64),
  GK_FIELD ("hash", GkMessage, hash, 0, 64),
  GK_FIELD ("snapshot", GkMessage, snapshot, 0, GK_MAX_SAVE_BYTES),
  { 0 },
};

static const GkField numbers[] = {
  GK_FIELD ("type", GkMessage, type, GK_MESSAGE_HELLO, GK_MESSAGE_PAUSE),
  GK_FIELD ("input.player", GkMessage, input.player, GK_HOST, GK_FRIEND),
  GK_FIELD ("input.pressed", GkMessage, input.pressed, GK_NOWHERE, GK_LEFT),
  GK_FIELD ("input.action", GkMessage, input.action, FALSE, TRUE),
  GK_FIELD ("input.command", GkMessage, input.command, 0, MAX_OPERAND),
  GK_FIELD ("input.value", GkMessage, input.value, -MAX_OPERAND, MAX_OPERAND),
  GK_FIELD ("input.x", GkMessage, input.x, -MAX_OPERAND, MAX_OPERAND),
  GK_FIELD ("input.y", GkMessage, input.y, -MAX_OPERAND, MAX_OPERAND),
  GK_FIELD ("has_run", GkMessage, has_run, FALSE, TRUE),
  GK_FIELD ("played_s", GkMessage, played_s, 0, MAX_PLAYED_S),
  GK_FIELD ("age_s", GkMessage, age_s, 0, MAX_AGE_S),
  GK_FIELD ("tier", GkMessage, tier, 0, MAX_OPERAND),
  GK_FIELD ("paused", GkMessage, paused, FALSE, TRUE),
  { 0 },
};

GBytes *
gk_message_write (const GkMessage *message)
{
  g_autoptr (GVariant) wire = NULL;
  GVariantBuilder builder;

  g_return_val_if_fail (message != NULL, NULL);

  g_variant_builder_init (&builder, WIRE_TYPE);
  for (const GkField *field = texts; field->name != NULL; field++)
    if (G_STRUCT_MEMBER (const char *, message, field->offset) != NULL)
      g_variant_builder_add (&builder, "{ss}", field->name,
                             G_STRUCT_MEMBER (const char *, message, field->offset));
  for (const GkField *field = numbers; field->name != NULL; field++)
    {
      int value = CLAMP (G_STRUCT_MEMBER (int, message, field->offset), field->min, field->max);
      g_autofree char *digits = g_strdup_printf ("%d", value);

      if (value != 0)
        g_variant_builder_add (&builder, "{ss}", field->name, digits);
    }
  wire = g_variant_ref_sink (g_variant_builder_end (&builder));
  return g_variant_get_data_as_bytes (wire);
}

static const char *
look_up (GVariant *wire, const GkField *field, const char *default_text)
{
  const char *text;

  return g_variant_lookup (wire, field->name, "&s", &text) ? text : default_text;
}

gboolean
gk_message_read (GkMessage *message, const guint8 *data, gsize size)
{
  g_return_val_if_fail (message != NULL, FALSE);

  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  GVariant *wire = g_variant_ref_sink (g_variant_new_from_bytes (WIRE_TYPE, bytes, FALSE));

  *message = (GkMessage) { .storage = wire };
  if (!g_variant_is_normal_form (wire))
    return FALSE;
  for (const GkField *field = texts; field->name != NULL; field++)
    {
      const char *text = look_up (wire, field, "");

      if (strlen (text) > (gsize) field->max)
        return FALSE;
      G_STRUCT_MEMBER (const char *, message, field->offset) = text;
    }
  for (const GkField *field = numbers; field->name != NULL; field++)
    {
      gint64 value;

      if (!g_ascii_string_to_signed (look_up (wire, field, "0"), 10, field->min, field->max, &value,
                                     NULL))
        return FALSE;
      G_STRUCT_MEMBER (int, message, field->offset) = (int) value;
    }
  return TRUE;
}

void
gk_message_clear (GkMessage *message)
{
  g_clear_pointer (&message->storage, g_variant_unref);
}
