#include "app/pages/gk-rules-page.h"

#include "app/daily/gk-heist-text.h"
#include "app/widgets/gk-reading-box.h"
#include "config.h"
#include "games/gk-views.h"
#include "view/input/gk-controls.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define TEXT_COLUMNS 2
#define BRIEF_COLUMNS 4

/* A game may have hundreds of tiles, and building them all takes most of a second. */
#define TILES_PER_FRAME 4

/* A tile that is still to be built: for a control, a tier, a twist, or else an entry of a table. */
typedef struct
{
  GtkGrid *section;
  const GkControl *control;
  const GkOption *tiers;
  GkTwist twist;
  const GkContentTable *table;
  int index;
  gboolean is_brief;
} QueuedTile;

struct _GkRulesPage
{
  GkPage parent_instance;

  GtkAdjustment *scroll;
  GkImage *picture;
  GtkLabel *title;
  GtkLabel *goal;
  GtkBox *sections;
  GtkButton *play;

  const GkView *view;
  GArray *queue; /* of QueuedTile */
  guint build_callback;
};

G_DEFINE_FINAL_TYPE (GkRulesPage, gk_rules_page, GK_TYPE_PAGE)

static const GkControl common_controls[] = {
  { "{pause}", N_ ("Pause") },
  { "{back}", N_ ("Save the run and go to the menu") },
  { "{restart}", N_ ("Start over") },
  { "F1", N_ ("Show these rules") },
  { "F11", N_ ("Full screen") },
  { "Ctrl|?", N_ ("Keyboard shortcuts") },
  { N_ ("Ctrl|{quit}"), N_ ("Save the run and quit") },
  { NULL },
};

/* @introduction may be NULL. */
static GtkGrid *
add_section (GkRulesPage *self, const char *title, const char *introduction)
{
  gk_box_add_label (self->sections, title, "section-title");
  if (introduction != NULL)
    gk_box_add_paragraph (self->sections, introduction, "introduction");
  return GTK_GRID (gk_box_add (
    self->sections, g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL), NULL));
}

static GtkWidget *
add_tile (GtkGrid *section, int columns)
{
  GtkWidget *tile = g_object_new (GK_TYPE_READING_BOX, NULL);
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (section));
  int column = -1, row = 0;

  if (last != NULL)
    gtk_grid_query_child (section, last, &column, &row, NULL, NULL);
  gtk_widget_add_css_class (tile, "tile");
  gtk_grid_attach (section, tile, (column + 1) % columns, row + (column + 1) / columns, 1, 1);
  return tile;
}

static void
build_control (GtkGrid *section, const GkRules *game, const GkControl *control)
{
  GtkWidget *tile = add_tile (section, TEXT_COLUMNS);
  GtkWidget *caps =
    gk_box_add (tile, g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL), "keycaps");
  g_autofree char *effect =
    gk_controls_expand (gk_controls_get_default (), game, _ (control->effect));
  g_auto (GStrv) keys = g_strsplit (_ (control->keys), "|", -1);

  for (int i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *name = gk_controls_expand (gk_controls_get_default (), game, keys[i]);

      gk_box_add (caps, gtk_label_new (name), NULL);
    }
  gk_box_add_paragraph (tile, effect, NULL);
  gk_widget_name_by_labels (tile);
}

/* With valign on @column, GTK would lay its text out dozens of times to find its least width. */
static void
centre_children (GtkBox *column)
{
  gtk_box_prepend (column, g_object_new (GTK_TYPE_BOX, "vexpand", TRUE, NULL));
  gtk_box_append (column, g_object_new (GTK_TYPE_BOX, "vexpand", TRUE, NULL));
}

static void
add_entry (GtkGrid *section,
           const GkEntry *entry,
           const char *name,
           const char *description,
           gboolean brief)
{
  GtkWidget *tile = add_tile (section, brief ? BRIEF_COLUMNS : TEXT_COLUMNS);
  GtkWidget *text =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand", FALSE, NULL);
  GtkWidget *heading = gk_box_add (text, g_object_new (GTK_TYPE_BOX, NULL), "entry-heading");

  gk_box_add (tile, gk_image_new (entry->sprite), brief ? "small" : NULL);
  gk_box_add (tile, text, NULL);
  gtk_widget_set_hexpand (gk_box_add_label (heading, name, "heading"), TRUE);
  if (description != NULL)
    gk_box_add_paragraph (text, description, "quiet");
  if (entry->points > 0)
    gk_label_printf (GTK_LABEL (gk_box_add_label (brief ? text : heading, NULL, "points")), "+%'d",
                     entry->points);
  centre_children (GTK_BOX (text));
  gk_widget_name_by_labels (tile);
  for (int i = 0; i < entry->damage; i++)
    gk_box_add (heading, gk_image_new ((GkSprite) { "items/heart" }), NULL);
  if (entry->damage > 0)
    {
      g_autofree char *cost = g_strdup_printf (
        ngettext ("Its touch costs %d heart", "Its touch costs %d hearts", entry->damage),
        entry->damage);

      gtk_widget_set_tooltip_text (heading, cost);
      gk_widget_set_spoken_text (tile, cost);
    }
}

static char *
introduce_tiers (const GkOption *option)
{
  return g_strdup_printf (
    _ ("A win opens the next tier. Each tier also has the hardships of all the "
       "tiers below it, and adds another %d%% to the score."),
    option->bonus_percent);
}

static void
build_tier (GtkGrid *section, const GkOption *option, int tier)
{
  const GkEntry *entry = gk_content_get (option->choices, tier);
  g_autofree char *name = gk_option_name_choice (option, tier);
  g_autofree char *introduction = tier == 0 ? introduce_tiers (option) : NULL;

  add_entry (section, entry, name, _ (entry->description), FALSE);
  if (introduction != NULL)
    gk_widget_set_spoken_text (gtk_widget_get_first_child (GTK_WIDGET (section)), introduction);
}

static void
build_twist (GtkGrid *section, const GkRules *game, GkTwist twist)
{
  const GkEntry *entry = gk_content_get (&gk_twists, twist);
  g_autofree char *effect = gk_format_twist (game, twist);

  add_entry (section, entry, _ (entry->name), effect, FALSE);
}

static void
build_table_entry (const GkView *view, const QueuedTile *tile)
{
  const GkEntry *entry = gk_content_get (tile->table, tile->index);
  g_autofree char *description = gk_view_describe (view, tile->table, tile->index);

  add_entry (tile->section, entry, _ (entry->name), description, tile->is_brief);
}

static void
build_queued_tile (GkRulesPage *self, const QueuedTile *tile)
{
  if (tile->control != NULL)
    build_control (tile->section, self->view->rules, tile->control);
  else if (tile->tiers != NULL)
    build_tier (tile->section, tile->tiers, tile->index);
  else if (tile->twist != GK_NO_TWIST)
    build_twist (tile->section, self->view->rules, tile->twist);
  else
    build_table_entry (self->view, tile);
}

/* Those of @paragraphs that are NULL are left out. */
static void
add_text_section (GkRulesPage *self, const char *title, const char *const *paragraphs, int count)
{
  GtkWidget *tile = add_tile (add_section (self, title, NULL), 1);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (tile), GTK_ORIENTATION_VERTICAL);
  for (int i = 0; i < count; i++)
    if (paragraphs[i] != NULL)
      gk_box_add_paragraph (tile, paragraphs[i], NULL);
  gk_widget_name_by_labels (tile);
}

static void
add_replays (GkRulesPage *self, const GkView *view)
{
  const char *const paragraphs[] = {
    _ ("Every run is recorded. Your latest twenty, your best and those in a top 10 can be watched "
       "from the leaderboard, and a star keeps one for good. While you watch, the arrows seek, "
       "Page Up and Page Down change the level, and − and + the speed."),
    view->rules->way_out != NULL
      ? _ ("After a loss, Watch the Way Out shows how you could have survived, with only what you "
           "could see and do. If none is found, there may still have been one.")
      : NULL,
    view->race != NULL ? _ ("Race the Ghost, on a replay’s page, lets you race its player on the "
                            "same seed. You start each level together, and it is practice.")
                       : NULL,
  };

  add_text_section (self, _ ("Replays"), paragraphs, G_N_ELEMENTS (paragraphs));
}

static void
add_coop (GkRulesPage *self)
{
  const char *const paragraphs[] = {
    _ (
      "One of you chooses Host Game in the menu of this game’s card, and sends the invitation. The "
      "other pastes it under Join Game. Over the internet, the host first presses Open the Port."),
    _ ("You explore at your own pace and fight in rounds, and one who falls returns on the next "
       "floor."),
    _ ("The result goes on both your boards. A friend who is away when the run ends gets it on "
       "next joining."),
  };

  add_text_section (self, _ ("Two Heroes"), paragraphs, G_N_ELEMENTS (paragraphs));
}

static void
add_last_sections (GkRulesPage *self)
{
  if (self->view->rules->coop != NULL)
    add_coop (self);
  add_replays (self, self->view);
  if (self->view->music != NULL)
    add_text_section (self, _ ("Music and Sound"), (const char *[]) { _ (self->view->music) }, 1);
}

static gboolean
build_some_tiles (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GkRulesPage *self = GK_RULES_PAGE (widget);
  guint count = MIN (self->queue->len, TILES_PER_FRAME);

  for (guint i = 0; i < count; i++)
    build_queued_tile (self, &g_array_index (self->queue, QueuedTile, i));
  g_array_remove_range (self->queue, 0, count);
  if (self->queue->len > 0)
    return G_SOURCE_CONTINUE;
  if (count > 0)
    add_last_sections (self);
  self->build_callback = 0;
  return G_SOURCE_REMOVE;
}

static void
queue_tile (GkRulesPage *self, QueuedTile tile)
{
  g_array_append_val (self->queue, tile);
  if (self->build_callback == 0)
    self->build_callback =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), build_some_tiles, NULL, NULL);
}

static void
add_controls (GkRulesPage *self, GtkGrid *section, const GkControl *controls)
{
  for (; controls->keys != NULL; controls++)
    queue_tile (self, (QueuedTile) { section, .control = controls });
}

static void
add_table (GkRulesPage *self, const GkView *view, const GkContentTable *table)
{
  g_autofree char *first = gk_view_describe (view, table, 0);
  const char *introduction =
    table == view->rules->trophies
      ? _ ("Only runs that could enter the top 10 earn them, so not practice or a slowed run. Your "
           "profile has your progress, and a hint for each.")
      : NULL;
  GtkGrid *section = add_section (self, _ (table->title), introduction);

  for (int i = 0; i < table->length; i++)
    queue_tile (self,
                (QueuedTile) { section, .table = table, .index = i, .is_brief = first == NULL });
}

static void
add_tiers (GkRulesPage *self, const GkOption *option)
{
  g_autofree char *introduction = introduce_tiers (option);
  GtkGrid *section = add_section (self, _ (option->choices->title), introduction);

  for (int i = 0; i < option->choices->length; i++)
    queue_tile (self, (QueuedTile) { section, .tiers = option, .index = i });
}

static void
add_twists (GkRulesPage *self)
{
  GtkGrid *section = add_section (
    self, _ ("Daily Heist"),
    _ ("Each day has one short run of each game, the same for everyone, with one of these twists. "
       "You have one ranked try at each, which can be left and continued. A par score is worth "
       "1,000 points, and the three add up. Further tries and past days are practice. There are no "
       "checkpoints, medals to keep or trophies."));

  for (GkTwist twist = GK_NO_TWIST + 1; twist < GK_N_TWISTS; twist++)
    queue_tile (self, (QueuedTile) { section, .twist = twist });
}

static void
update_button (GkRulesPage *self, const GkView *view)
{
  GkRun *run = gk_page_get_run (self);
  GtkActionable *button = GTK_ACTIONABLE (self->play);
  gboolean paused = run != NULL && gk_rules_get_solo (gk_run_get_rules (run)) == view->rules &&
                    gk_run_get_status (run)->outcome == GK_PLAYING;
  gboolean saved = gk_run_manager_get_saved_level (gk_page_get_model (self)->runs, view->rules) > 0;

  gtk_button_set_label (self->play, _ (paused || saved ? view->continue_label : view->play_label));
  gtk_actionable_set_action_target (button, "s", paused ? "game" : view->rules->id);
  if (paused)
    gtk_actionable_set_action_name (button, "win.show");
  else
    gtk_actionable_set_action_name (button, saved ? "run.continue" : "run.play");
}

static void
clear_sections (GkRulesPage *self)
{
  g_array_set_size (self->queue, 0);
  gk_box_clear_later (self->sections);
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkRulesPage *self = GK_RULES_PAGE (page);
  const GkView *view = gk_view_for (game);
  const GkOption *tiers = gk_rules_find_option (game, GK_OPTION_TIER);
  GtkGrid *keys;

  gk_image_set_picture (self->picture, view->card);
  gtk_label_set_label (self->title, _ (view->title));
  gtk_label_set_label (self->goal, _ (view->goal));
  update_button (self, view);
  gk_widget_set_spoken_text (self->play, _ (view->goal));

  clear_sections (self);
  self->view = view;
  if (view->basics != NULL)
    add_table (self, view, view->basics);
  keys = add_section (self, _ ("Controls"), NULL);
  add_controls (self, keys, view->controls);
  add_controls (self, keys, common_controls);
  for (const GkContentTable *const *table = game->tables; *table != NULL; table++)
    if (tiers != NULL && *table == tiers->choices)
      add_tiers (self, tiers);
    else if ((*table)->title != NULL)
      add_table (self, view, *table);
  if (game->daily != NULL)
    add_twists (self);

  gtk_adjustment_set_value (self->scroll, 0);
  return GTK_WIDGET (self->play);
}

/* An action, so that the keys scroll the text wherever the focus is. */
static void
scroll_by (GtkWidget *widget, const char *action, GVariant *pages)
{
  GtkAdjustment *scroll = GK_RULES_PAGE (widget)->scroll;

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) +
                                      g_variant_get_double (pages) *
                                        gtk_adjustment_get_page_increment (scroll));
}

static void
gk_rules_page_finalize (GObject *object)
{
  g_array_unref (GK_RULES_PAGE (object)->queue);

  G_OBJECT_CLASS (gk_rules_page_parent_class)->finalize (object);
}

static void
gk_rules_page_class_init (GkRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_rules_page_finalize;
  GK_PAGE_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkRulesPage, scroll);
  gtk_widget_class_bind_template_child (widget_class, GkRulesPage, picture);
  gtk_widget_class_bind_template_child (widget_class, GkRulesPage, title);
  gtk_widget_class_bind_template_child (widget_class, GkRulesPage, goal);
  gtk_widget_class_bind_template_child (widget_class, GkRulesPage, sections);
  gtk_widget_class_bind_template_child (widget_class, GkRulesPage, play);
  gtk_widget_class_bind_template_callback (widget_class, clear_sections);

  gtk_widget_class_install_action (widget_class, "rules.scroll", "d", scroll_by);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Home, 0, "rules.scroll", "d", -1000.0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_End, 0, "rules.scroll", "d", 1000.0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "rules.scroll", "d", -0.2);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "rules.scroll", "d", 0.2);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "rules.scroll", "d", -1.0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "rules.scroll", "d",
                                       1.0);
}

static void
gk_rules_page_init (GkRulesPage *self)
{
  self->queue = g_array_new (FALSE, FALSE, sizeof (QueuedTile));
  gtk_widget_init_template (GTK_WIDGET (self));
}
