#include "view/paint/gk-colour.h"

GkColour
gk_colour_of_item (const char *id)
{
  static const struct
  {
    const char *id;
    GkColour colour;
  } gems[] = {
    { "amethyst", 0xc07bff }, { "diamond", 0xd8f6ff },  { "emerald", 0x2fe08a },
    { "ruby", 0xff45b0 },     { "sapphire", 0x45b5ff }, { "moonstone", 0xd8ccff },
  };

  g_return_val_if_fail (id != NULL, GK_GOLD);

  for (gsize i = 0; i < G_N_ELEMENTS (gems); i++)
    if (g_str_equal (gems[i].id, id))
      return gems[i].colour;
  return GK_GOLD;
}

cairo_pattern_t *
gk_colour_new_pool (GkColour colour, double alpha)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (0, 0, 0, 0, 0, 1);

  cairo_pattern_add_color_stop_rgba (glow, 0, GK_RGB (colour), alpha);
  cairo_pattern_add_color_stop_rgba (glow, 0.45, GK_RGB (colour), alpha * 0.42);
  cairo_pattern_add_color_stop_rgba (glow, 0.75, GK_RGB (colour), alpha * 0.12);
  cairo_pattern_add_color_stop_rgba (glow, 1, GK_RGB (colour), 0);
  return glow;
}
