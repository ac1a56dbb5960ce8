#include "core/gk-daily.h"

#include "core/gk-random.h"

#include <glib/gi18n.h>

#define SECONDS_PER_DAY (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)
#define PAR_ROUNDING 100

/* clang-format off */
#define TWIST(frame, id, name, description) { id, name, description, .sprite = { "daily/twists", frame } }

static const GkEntry twists[GK_N_TWISTS] = {
  [GK_NO_TWIST] =          { "none" },
  [GK_TWIST_EGGSHELLS] =   TWIST (0, "eggshells", N_ ("Eggshells"), N_ ("You break easily, and coming through whole pays well.")),
  [GK_TWIST_CLOCK] =       TWIST (1, "clock", N_ ("Against the Clock"), N_ ("Time is the real treasure. Leave the rest behind.")),
  [GK_TWIST_GOLD_RUSH] =   TWIST (2, "gold-rush", N_ ("Gold Rush"), N_ ("Only what glitters counts. Leave nothing on the floor.")),
  [GK_TWIST_BOUNTY] =      TWIST (3, "bounty", N_ ("Bounty Hunt"), N_ ("There is a price on every guard’s head.")),
  [GK_TWIST_ALERT] =       TWIST (4, "alert", N_ ("Red Alert"), N_ ("They know that you are coming, and the stakes are higher.")),
  [GK_TWIST_TIPTOE] =      TWIST (5, "tiptoe", N_ ("Tiptoe"), N_ ("The best thief is the one whom nobody notices.")),
  [GK_TWIST_QUICKSILVER] = TWIST (6, "quicksilver", N_ ("Quicksilver"), N_ ("Everything happens faster, your own tricks too.")),
  [GK_TWIST_LONG_FUSE] =   TWIST (7, "long-fuse", N_ ("Long Fuse"), N_ ("There is no hurry. Patience builds up to something big.")),
  [GK_TWIST_BULL] =        TWIST (9, "bull", N_ ("Bull in a China Shop"), N_ ("You can take a beating, so go straight through.")),
  [GK_TWIST_SHORT_FUSE] =  TWIST (8, "short-fuse", N_ ("Short Fuse"), N_ ("Streaks catch fire at once, and go out as fast.")),
  [GK_TWIST_TRICKS] =      TWIST (10, "tricks", N_ ("Bag of Tricks"), N_ ("You come well equipped. Use it all.")),
  [GK_TWIST_DANGER] =      TWIST (11, "danger", N_ ("Living Dangerously"), N_ ("The more you are hurt, the more you stand to gain.")),
};
/* clang-format on */

const GkContentTable gk_twists = GK_CONTENT_TABLE ("twists", NULL, twists);

int
gk_day_from_time (gint64 seconds)
{
  return (int) CLAMP (seconds / SECONDS_PER_DAY, GK_FIRST_DAY, GK_LAST_DAY);
}

GDateTime *
gk_day_to_date (int day)
{
  g_return_val_if_fail (day >= GK_FIRST_DAY && day <= GK_LAST_DAY, NULL);

  return g_date_time_new_from_unix_utc (day * SECONDS_PER_DAY);
}

char *
gk_day_to_text (int day)
{
  g_autoptr (GDateTime) date = gk_day_to_date (day);

  return g_date_time_format (date, "%F");
}

int
gk_day_from_text (const char *text)
{
  g_return_val_if_fail (text != NULL, GK_NO_DAY);

  g_autofree char *midnight = g_strconcat (text, "T00:00:00Z", NULL);
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (midnight, NULL);
  int day = date != NULL ? gk_day_from_time (g_date_time_to_unix (date)) : GK_FIRST_DAY;
  g_autofree char *written = gk_day_to_text (day);

  return g_str_equal (text, written) ? day : GK_NO_DAY;
}

GkTwist
gk_day_get_twist (int day)
{
  return 1 + day % (GK_N_TWISTS - 1);
}

const GkEntry *
gk_day_get_twist_entry (int day)
{
  return gk_content_get (&gk_twists, gk_day_get_twist (day));
}

/* Each game has a stream of its own. Its number must not depend on the library's version, as
 * g_str_hash() may. */
static guint64
get_stream (const GkRules *rules)
{
  guint64 stream = 0;

  for (const char *letter = rules->id; *letter != '\0'; letter++)
    stream = 31 * stream + (guchar) *letter;
  return stream;
}

GkSetup
gk_day_get_setup (int day, const GkRules *rules)
{
  g_return_val_if_fail (day >= GK_FIRST_DAY && day <= GK_LAST_DAY, (GkSetup) { 0 });
  g_return_val_if_fail (rules != NULL && rules->daily != NULL, (GkSetup) { 0 });

  const GkOption *pick = gk_rules_find_option (rules, GK_OPTION_PICK);
  GkRandom random = gk_random_new (day, get_stream (rules));
  guint64 seed = gk_random_next (&random);
  int place = gk_random_below (&random, rules->daily->n_places);
  GkSetup setup =
    gk_setup_new (rules, seed, (place + 1) * rules->daily->levels_per_place - GK_LEG_LEVELS + 1);

  setup.day = day;
  if (pick != NULL)
    setup.options[pick - rules->options] = gk_random_below (&random, pick->choices->length);
  return setup;
}

GkLeg
gk_setup_get_leg (const GkSetup *setup)
{
  g_return_val_if_fail (setup != NULL, (GkLeg) { 0 });

  if (setup->day == GK_NO_DAY)
    return (GkLeg) { 0 };
  return (GkLeg) { gk_day_get_twist (setup->day), setup->level + GK_LEG_LEVELS - 1 };
}

/* A saved setup may be from rules with other places. */
static int
get_place_index (const GkSetup *setup)
{
  const GkDailyRules *daily = setup->rules->daily;

  return MIN ((setup->level - 1) / daily->levels_per_place, daily->n_places - 1);
}

static const GkTwistEffect *
get_effect (const GkSetup *setup)
{
  return setup->rules->daily->get_effect (gk_day_get_twist (setup->day));
}

const GkEntry *
gk_leg_get_place (const GkSetup *setup)
{
  g_return_val_if_fail (setup != NULL && setup->day != GK_NO_DAY, NULL);

  return gk_content_get (setup->rules->daily->places, get_place_index (setup));
}

int
gk_leg_get_par (const GkSetup *setup)
{
  g_return_val_if_fail (setup != NULL && setup->day != GK_NO_DAY, PAR_ROUNDING);

  int par =
    setup->rules->daily->pars[get_place_index (setup)] * get_effect (setup)->par_percent / 100;

  return par - par % PAR_ROUNDING;
}

int
gk_leg_get_points (const GkSetup *setup, int score)
{
  return (int) ((gint64) score * GK_PAR_POINTS / gk_leg_get_par (setup));
}

void
gk_write_leg (JsonObject *state, GkLeg leg)
{
  if (leg.twist == GK_NO_TWIST)
    return;
  gk_write_id (state, "twist", &gk_twists, leg.twist);
  json_object_set_int_member (state, "last_level", leg.last_level);
}

GkLeg
gk_read_leg (GkReader *reader, JsonObject *state, int n_levels)
{
  GkLeg leg = { 0 };

  if (gk_json_lacks (state, "twist"))
    return leg;
  leg.twist = gk_read_id (reader, state, "twist", &gk_twists);
  leg.last_level = gk_read_int (reader, state, "last_level", 1, n_levels);
  gk_reader_check (reader, leg.twist != GK_NO_TWIST, "twist");
  return leg;
}
