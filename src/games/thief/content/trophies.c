#include "games/thief/content/trophies.h"

#include "core/gk-trophy.h"
#include "games/thief/rules/chain.h"

#include <glib/gi18n.h>

#define POUNCE_TICKS THIEF_TICK_HZ
/* Only the Ghost Galleon has so many. */
#define MANY_AMETHYSTS_PERCENT 30

static const Thief *
get_game (const GkOccasion *occasion)
{
  return occasion->state;
}

/* A break gives time to think, and turns off near misses and the chain. */
static gboolean
is_clean (const GkOccasion *occasion)
{
  return get_game (occasion)->stage_hits == 0 && get_game (occasion)->n_stops == 0;
}

static gboolean
is_clean_vault (const GkOccasion *occasion)
{
  return is_clean (occasion) &&
         thief_get_stage_role (get_game (occasion)->stage) == THIEF_STAGE_VAULT;
}

static gboolean
is_clean_outside_vault (const GkOccasion *occasion)
{
  return is_clean (occasion) && !is_clean_vault (occasion);
}

static gboolean
has_chain (const GkOccasion *occasion)
{
  return thief_get_multiplier (get_game (occasion)) > 1;
}

static gboolean
has_no_chain (const GkOccasion *occasion)
{
  return !has_chain (occasion);
}

static gboolean
has_full_chain (const GkOccasion *occasion)
{
  return thief_get_multiplier (get_game (occasion)) == THIEF_MAX_MULTIPLIER;
}

static gboolean
reaches_full_chain (const GkOccasion *occasion)
{
  return occasion->event->value == THIEF_MAX_MULTIPLIER;
}

static gboolean
has_no_daring (const GkOccasion *occasion)
{
  return get_game (occasion)->daring_ticks == 0;
}

static gboolean
is_on_last_heart (const GkOccasion *occasion)
{
  int lives = get_game (occasion)->lives;

  /* The jewel itself may have given one. */
  for (const GkEvent *event = occasion->first_event; event < occasion->event; event++)
    lives -= event->kind == THIEF_EVENT_EXTRA_LIFE;
  return lives == 1;
}

static gboolean
moves_by_pointer (const GkOccasion *occasion)
{
  return !get_game (occasion)->by_keys;
}

static gboolean
has_many_amethysts (const GkOccasion *occasion)
{
  return thief_get_theme (get_game (occasion)->stage)->gem_shares[THIEF_AMETHYST] >=
         MANY_AMETHYSTS_PERCENT;
}

static gboolean
is_pounce (const GkOccasion *occasion)
{
  const Thief *game = get_game (occasion);

  return thief_gem_kind (occasion->event->value)->flees && game->drop_ticks == 0 &&
         game->wave_ticks <= POUNCE_TICKS;
}

static int
identify_theme (const GkOccasion *occasion)
{
  return thief_get_theme_index (get_game (occasion)->stage);
}

/* The event is where the guard stands. */
static int
identify_guard (const GkOccasion *occasion)
{
  const Thief *game = get_game (occasion);

  for (const ThiefGuard *guard = game->guards; guard < game->guards + game->n_guards; guard++)
    if (guard->is_robbed && guard->at.x == occasion->event->x && guard->at.y == occasion->event->y)
      return guard->kind;
  g_return_val_if_reached (THIEF_WATCHMAN);
}

/* clang-format off */
#define ENTRY(id, name, description) GK_TROPHY_ENTRY ("thief", id, name, description)
#define ON(event) GK_ON (THIEF_EVENT_##event)

static const GkTrophy trophies[] = {
  { ENTRY ("first-job", N_ ("First Job"), N_ ("Reach stage 4.")),
    N_ ("The Curator drops the jewel after each round of charges. Snatch it three times."),
    .goal = 1, .needs = { .level = 4 } },
  { ENTRY ("clean-getaway", N_ ("Clean Getaway"), N_ ("Take the victory after the eighth vault.")),
    N_ ("Any difficulty will do, and Easy starts with six hearts."),
    .goal = 1, .needs = { .won = TRUE } },
  { ENTRY ("master-thief", N_ ("Master Thief"), N_ ("Take the victory on Hard or Expert, with at least 200,000 points.")),
    N_ ("Long chains on the early stages earn the hearts for the late ones."),
    .goal = 1, .needs = { .won = TRUE, .board = THIEF_HARD, .points = 200000 } },
  { ENTRY ("one-more-job", N_ ("One More Job"), N_ ("Give up the victory, and reach stage 28.")),
    N_ ("After the eighth vault, take the stairs instead of the balloon."),
    .goal = 1, .needs = { .level = THIEF_LAST_VAULT + THIEF_STAGES_PER_THEME + 1 } },
  { ENTRY ("small-fortune", N_ ("A Small Fortune"), N_ ("Score a million points in one run.")),
    N_ ("A pocket picked at ×8 is worth 6,000."),
    .goal = 1, .needs = { .points = 1000000 } },
  { ENTRY ("chain-reaction", N_ ("Chain Reaction"), N_ ("Raise the multiplier to ×8.")),
    N_ ("Follow the lines and arcs of gems, and brush past a guard on the way between them."),
    .goal = 1, .counts = { ON (CHAIN), reaches_full_chain } },
  { ENTRY ("relay", N_ ("Relay"), N_ ("Begin a stage at ×2 or more, and keep that chain to its end.")),
    N_ ("The chain waits between stages. Staying close to danger refills its clock."),
    .goal = 1, .counts = { ON (CLEARED), has_chain }, .spoils = { .test = has_no_chain },
    .span = GK_PER_LEVEL },
  { ENTRY ("light-fingers", N_ ("Light Fingers"), N_ ("Pick three pockets with one use of Daring.")),
    N_ ("Four near misses fill the meter. Save it until the guards are close together."),
    .goal = 3, .counts = { ON (POCKET) }, .resets = { ON (DARING) } },
  { ENTRY ("rogues-gallery", N_ ("Pocket Collection"), N_ ("Pick the pockets of ten different kinds of guard.")),
    N_ ("Each heist has two kinds of its own. They can be from different runs."),
    .goal = 10, .counts = { ON (POCKET) }, .identify = identify_guard },
  { ENTRY ("close-shave", N_ ("Close Shave"), N_ ("Make six near misses in a row, with no gem or hit between them.")),
    N_ ("Each guard gives one in a wave, so wait for a stage that has six guards."),
    .goal = 6, .counts = { ON (NEAR_MISS) }, .resets = { ON (GEM) | ON (HIT) } },
  { ENTRY ("wide-berth", N_ ("Wide Berth"), N_ ("From stage 7 on, clear a stage with no near miss, hit or break. A vault does not count.")),
    N_ ("Let the chain go. Take each gem only when no guard is heading for it."),
    .goal = 1, .needs = { .level = 7 }, .counts = { ON (CLEARED), is_clean_outside_vault },
    .spoils = { ON (NEAR_MISS) }, .span = GK_PER_LEVEL },
  { ENTRY ("safe-hands", N_ ("Safe Hands"), N_ ("Clear each of the eight vaults with no hit or break.")),
    N_ ("Each boss repeats its pattern. The vaults can be from different runs."),
    .goal = THIEF_N_THEMES, .counts = { ON (CLEARED), is_clean_vault }, .identify = identify_theme },
  { ENTRY ("spotless", N_ ("Spotless"), N_ ("On Normal or harder, clear nine stages in a row without a hit.")),
    N_ ("A stage with a break in it does not count, but does not end the row. Rest between stages."),
    .goal = 9, .needs = { .board = THIEF_NORMAL }, .counts = { ON (CLEARED), is_clean },
    .resets = { ON (HIT) } },
  { ENTRY ("on-foot", N_ ("On Foot"), N_ ("From stage 4 on, clear a stage by keys or gamepad, with no hit or break.")),
    N_ ("Press a direction instead of resting the pointer in the ring, and let go of the mouse."),
    .goal = 1, .needs = { .level = 4 }, .counts = { ON (CLEARED), is_clean },
    .spoils = { ON (GEM), moves_by_pointer }, .span = GK_PER_LEVEL },
  { ENTRY ("freshly-picked", N_ ("Freshly Picked"), N_ ("Clear a stage of the Ghost Galleon before any amethyst fades.")),
    N_ ("They last six seconds, so take them before the other gems of each wave."),
    .goal = 1, .counts = { ON (CLEARED), has_many_amethysts }, .spoils = { ON (FADED) },
    .span = GK_PER_LEVEL },
  { ENTRY ("pounce", N_ ("Pounce"), N_ ("Catch three diamonds on one stage, each within a second of its landing.")),
    N_ ("Each wave in the Glasshouse has one. Go to it while it is still falling."),
    .goal = 3, .counts = { ON (GEM), is_pounce }, .span = GK_PER_LEVEL },
  { ENTRY ("heart-in-mouth", N_ ("Heart in Mouth"), N_ ("Win a great jewel on your last heart, in any vault but the first.")),
    N_ ("Only the third snatch has to be made on the last heart."),
    .goal = 1, .needs = { .level = THIEF_STAGES_PER_THEME + 1 },
    .counts = { ON (JEWEL), is_on_last_heart } },
  /* Daring also ends with the stage, so the state after the last snatch does not tell of it. */
  { ENTRY ("show-off", N_ ("Show-Off"), N_ ("Snatch a great jewel during Daring.")),
    N_ ("A full meter keeps from one stage to the next. Bring one to the vault."),
    .goal = 1, .counts = { ON (SNATCHED) | ON (JEWEL) }, .spoils = { .test = has_no_daring },
    .resets = { ON (DARING) } },
  { ENTRY ("jackpot", N_ ("Jackpot"), N_ ("Win a great jewel at ×8.")),
    N_ ("The chain’s clock stands still while there are no gems to take."),
    .goal = 1, .counts = { ON (JEWEL), has_full_chain } },
  { ENTRY ("petty-theft", N_ ("Petty Theft"), N_ ("From stage 4 on, take every gem of a stage at ×1, with no hit or break.")),
    N_ ("Stop for a second after every five gems, and keep away from the guards meanwhile."),
    .goal = 1, .needs = { .level = 4 }, .counts = { ON (CLEARED), is_clean },
    .spoils = { ON (GEM), has_chain }, .span = GK_PER_LEVEL },
};
/* clang-format on */

const GkContentTable thief_trophies = GK_CONTENT_TABLE ("trophies", N_ ("Trophies"), trophies);
