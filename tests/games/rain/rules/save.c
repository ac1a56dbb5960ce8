#include "games/rain/rules/save.h"

#include "games/rain/rain.h"

static const GkField fields[] = {
  GK_FIELD ("first_level", Rain, first_level, 1, RAIN_MAX_LEVEL),
  GK_FIELD ("lane", Rain, lane, 0, RAIN_LANES - 1),
  GK_FIELD ("lives", Rain, lives, 0, RAIN_LIVES),
  GK_FIELD ("gems", Rain, gems, 0, 10000000),
  GK_FIELD ("ticks", Rain, ticks, 0, 100),
  { 0 },
};

JsonNode *
rain_save (const GkState *state)
{
  const Rain *game = state;
  JsonNode *root = gk_write_root ();
  JsonObject *object = json_node_get_object (root);

  gk_write_uint64 (object, "random", game->random.state);
  gk_write_id (object, "pace", &rain_paces, game->pace);
  gk_write_fields (object, fields, game);
  gk_write_digits (object, "cells", game->cells, RAIN_CELLS);
  return root;
}

GkState *
rain_load (JsonNode *node, GError **error)
{
  GkReader reader = { 0 };
  JsonObject *object = gk_read_root (&reader, node);
  g_autofree Rain *game = g_new0 (Rain, 1);

  game->random.state = gk_read_uint64 (&reader, object, "random");
  game->pace = gk_read_id (&reader, object, "pace", &rain_paces);
  gk_read_fields (&reader, object, fields, game);
  gk_read_digits (&reader, object, "cells", game->cells, RAIN_CELLS, RAIN_NOTHING);
  return gk_reader_finish (&reader, error) ? g_steal_pointer (&game) : NULL;
}
