#include "model/gk-game-private.h"

#include "core/gk-save.h"

/* A longer gap between frames is a stall. The game skips it, so the player misses nothing. */
#define MAX_FRAME_US 70000
/* A step, and enough of the way to the next one to be seen. In millionths of a tick. */
#define HURRIED_OWED 1250000

/* A player who takes longer over one turn is counted as having been away for the rest. */
#define MAX_TURN_US ((gint64) 30 * G_USEC_PER_SEC)

G_DEFINE_FINAL_TYPE (GkGame, gk_game, G_TYPE_OBJECT)

enum
{
  PROP_SCORE = 1,
  PROP_LIVES,
  PROP_LEVEL,
  PROP_PAUSED,
};

/* All that the worker needs, so that it never looks at the game. */
typedef struct
{
  const GkLevelRules *levels;
  GkSetup setup;
} LevelOrder;

static void
make_level_in_thread (GTask *task, gpointer game, gpointer data, GCancellable *cancellable)
{
  LevelOrder *order = data;

  g_task_return_pointer (task, order->levels->make (&order->setup), order->levels->free);
}

static void
offer_level (GObject *object, GAsyncResult *result, gpointer data)
{
  GkGame *self = GK_GAME (object);

  self->rules->levels->offer (self->state, g_task_propagate_pointer (G_TASK (result), NULL));
}

static void
order_next_level (GkGame *self)
{
  LevelOrder order = { self->rules->levels, self->setup };
  g_autoptr (GTask) task = NULL;

  if (order.levels == NULL || self->status.level >= self->rules->n_levels)
    return;

  order.setup.level = self->status.level + 1;
  task = g_task_new (self, NULL, offer_level, NULL);
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), g_free);
  g_task_run_in_thread (task, make_level_in_thread);
}

static void
update_status (GkGame *self)
{
  GkStatus old = self->status;

  self->status = self->rules->status (self->state);
  if (self->status.score != old.score)
    g_object_notify (G_OBJECT (self), "score");
  if (self->status.lives != old.lives)
    g_object_notify (G_OBJECT (self), "lives");
  if (self->status.level != old.level)
    {
      order_next_level (self);
      g_object_notify (G_OBJECT (self), "level");
    }
}

static GkGame *
wrap (const GkRules *rules, GkState *state, const char *run, const GkEntry *character)
{
  GkGame *self = g_object_new (GK_TYPE_GAME, NULL);

  self->rules = rules;
  self->state = state;
  self->run = g_strdup (run);
  self->character = character;
  return self;
}

GkGame *
gk_game_new (const GkRules *rules, const GkSetup *setup, GkMode mode, const GkEntry *character)
{
  g_autofree char *run = g_uuid_string_random ();
  GkGame *self = wrap (rules, rules->create (setup), run, character);

  self->setup = *setup;
  self->mode = mode;
  self->bot = mode == GK_DEMO ? rules->bot->create () : NULL;
  update_status (self);
  return self;
}

GkGame *
gk_game_new_from_record (const GkRules *rules,
                         const GkRecord *record,
                         const GkEntry *character,
                         GError **error)
{
  GkState *state = gk_save_read (rules, record->snapshot, error);
  GkGame *self;

  if (state == NULL)
    return NULL;

  self = wrap (rules, state, record->run, character);
  self->setup = (GkSetup) { .seed = rules->status (state).seed, .level = 1 };
  self->slowest_speed = CLAMP (record->speed, 1, 100);
  self->played_us = CLAMP (record->played_ms, 0, G_MAXINT) * 1000;
  self->paused = rules->tick_hz > 0;
  gk_player_set (&self->friend, record->friend.name, record->friend.character);
  update_status (self);
  if (self->status.difficulty != NULL)
    self->setup.difficulty = self->status.difficulty->id;
  return self;
}

GkRecord *
gk_game_to_record (GkGame *self, int user)
{
  GkRecord *record = g_atomic_rc_box_new (GkRecord);

  *record = (GkRecord) {
    .run = g_strdup (self->run),
    .user = user,
    .game = self->rules->id,
    .board = gk_game_get_board (self),
    .character = self->character,
    .played_ms = gk_game_get_played_ms (self),
    .speed = self->slowest_speed,
    .ranked =
      self->slowest_speed == 100 && !gk_rules_is_custom (self->rules, self->status.difficulty),
    .status = self->status,
    .snapshot = gk_save_write (self->rules, self->state),
  };
  gk_player_set (&record->friend, self->friend.name, self->friend.character);
  if (self->player == GK_FRIEND)
    record->status.kit = self->status.friend_kit;
  return record;
}

const GkRules *
gk_game_get_rules (GkGame *self)
{
  return self->rules;
}

const GkSetup *
gk_game_get_setup (GkGame *self)
{
  return &self->setup;
}

const GkState *
gk_game_get_state (GkGame *self)
{
  return self->state;
}

const GkStatus *
gk_game_get_status (GkGame *self)
{
  return &self->status;
}

const GkEntry *
gk_game_get_character (GkGame *self)
{
  return self->character;
}

GkMode
gk_game_get_mode (GkGame *self)
{
  return self->mode;
}

const char *
gk_game_get_run (GkGame *self)
{
  return self->run;
}

const char *
gk_game_get_board (GkGame *self)
{
  return gk_rules_get_board (self->rules, self->status.difficulty);
}

gint64
gk_game_get_played_ms (GkGame *self)
{
  return self->played_us / 1000;
}

gboolean
gk_game_get_paused (GkGame *self)
{
  return self->paused;
}

void
gk_game_set_paused (GkGame *self, gboolean paused)
{
  if (self->paused == paused || self->status.outcome != GK_PLAYING)
    return;

  self->paused = paused;
  self->last_turn_us = 0;
  g_object_notify (G_OBJECT (self), "paused");
}

void
gk_game_report (GkGame *self)
{
  update_status (self);
  for (guint i = 0; i < self->events->len; i++)
    if ((g_array_index (self->events, GkEvent, i).unseen_by >> self->player & 1) == 0)
      g_signal_emit_by_name (self, "event", &g_array_index (self->events, GkEvent, i));
  if (self->status.outcome != GK_PLAYING)
    g_signal_emit_by_name (self, "finished");
}

static void
step (GkGame *self, GkInput input)
{
  if (self->bot != NULL)
    input = self->rules->bot->careful (self->bot, self->state);
  self->rules->step (self->state, &input, g_array_set_size (self->events, 0));
}

static gboolean
is_running (GkGame *self)
{
  return !self->paused && self->status.outcome == GK_PLAYING;
}

void
gk_game_set_pace (GkGame *self, int speed, int frame_rate)
{
  self->speed = speed;
  self->frame_rate = frame_rate;
}

gboolean
gk_game_claim_frame (GkGame *self, gint64 now_us)
{
  gint64 period_us = self->frame_rate > 0 ? G_USEC_PER_SEC / self->frame_rate : 0;

  /* A frame that is a little early will do, or a limit at the display's own rate would halve it. */
  if (now_us < self->next_frame_us - period_us / 4)
    return FALSE;
  self->next_frame_us = MAX (self->next_frame_us, now_us - period_us / 2) + period_us;
  return TRUE;
}

void
gk_game_hurry (GkGame *self)
{
  self->hurried = self->borrowed == 0;
}

static void
add_time (GkGame *self, gint64 time)
{
  gint64 repaid = MIN (self->borrowed, time / 8);

  self->borrowed -= repaid;
  self->owed += time - repaid;
  if (self->hurried && self->owed < HURRIED_OWED)
    {
      self->borrowed = HURRIED_OWED - self->owed;
      self->owed = HURRIED_OWED;
    }
  self->hurried = FALSE;
}

void
gk_game_advance (GkGame *self, gint64 elapsed_us, GkInputFunc read_input, gpointer data)
{
  if (!is_running (self))
    return;

  elapsed_us = CLAMP (elapsed_us, 0, MAX_FRAME_US);
  self->played_us += elapsed_us;
  self->slowest_speed = MIN (self->slowest_speed, self->speed);
  add_time (self, elapsed_us * self->rules->tick_hz * self->speed / 100);
  for (; self->owed >= G_USEC_PER_SEC; self->owed -= G_USEC_PER_SEC)
    if (is_running (self))
      {
        step (self, read_input (data));
        gk_game_report (self);
      }
  g_signal_emit_by_name (self, "stepped");
}

void
gk_game_report_turn (GkGame *self, const GkInput *input)
{
  gint64 now = g_get_monotonic_time ();

  if (self->last_turn_us > 0)
    self->played_us += MIN (now - self->last_turn_us, MAX_TURN_US);
  self->last_turn_us = now;
  gk_game_report (self);
  g_signal_emit_by_name (self, "acted", input);
  g_signal_emit_by_name (self, "stepped");
}

void
gk_game_apply (GkGame *self, GkInput input)
{
  if (self->status.outcome != GK_PLAYING)
    return;
  step (self, input);
  gk_game_report_turn (self, &input);
}

void
gk_game_act (GkGame *self, GkInput input)
{
  input.player = self->player;
  if (!is_running (self) || self->requesting)
    return;
  self->requesting = self->player == GK_FRIEND;
  if (self->requesting)
    g_signal_emit_by_name (self, "requested", &input);
  else
    gk_game_apply (self, input);
}

double
gk_game_get_tick_fraction (GkGame *self)
{
  return (double) self->owed / G_USEC_PER_SEC;
}

void
gk_game_go_on (GkGame *self)
{
  self->rules->go_on (self->state);
  update_status (self);
}

static void
gk_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GkGame *self = GK_GAME (object);

  switch (id)
    {
    case PROP_SCORE:
      g_value_set_int (value, self->status.score);
      break;
    case PROP_LIVES:
      g_value_set_int (value, self->status.lives);
      break;
    case PROP_LEVEL:
      g_value_set_int (value, self->status.level);
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
gk_game_finalize (GObject *object)
{
  GkGame *self = GK_GAME (object);

  g_clear_pointer (&self->bot, self->rules->bot->free);
  self->rules->free (self->state);
  g_array_unref (self->events);
  g_free (self->run);
  gk_player_clear (&self->friend);

  G_OBJECT_CLASS (gk_game_parent_class)->finalize (object);
}

static void
gk_game_class_init (GkGameClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *properties[] = {
    [PROP_SCORE] = g_param_spec_int ("score", NULL, NULL, G_MININT, G_MAXINT, 0, flags),
    [PROP_LIVES] = g_param_spec_int ("lives", NULL, NULL, 0, G_MAXINT, 0, flags),
    [PROP_LEVEL] = g_param_spec_int ("level", NULL, NULL, 0, G_MAXINT, 0, flags),
    [PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags),
  };

  object_class->get_property = gk_game_get_property;
  object_class->finalize = gk_game_finalize;
  for (guint id = 1; id < G_N_ELEMENTS (properties); id++)
    g_object_class_install_property (object_class, id, properties[id]);

  for (const char *const *name = (const char *[]) { "event", "acted", "requested", NULL };
       *name != NULL; name++)
    g_signal_new (*name, GK_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                  G_TYPE_POINTER);
  g_signal_new ("stepped", GK_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("finished", GK_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gk_game_init (GkGame *self)
{
  self->speed = self->slowest_speed = 100;
  self->events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
}
