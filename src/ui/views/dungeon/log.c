#include "ui/views/dungeon/log.h"

#include "ui/views/dungeon/texts.h"
#include "ui/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define MAX_LINES 60
#define OLD_ALPHA 0xa800

struct _DunLog
{
  AdwBin parent_instance;

  GtkWidget *lines;
  int n_lines;
  GString *markup; /* of this turn's line; empty until it has one */
  GString *unspoken;
  int striker; /* the kind of monster whose blow is being told, or DUN_HERO */
};

G_DEFINE_FINAL_TYPE (DunLog, dun_log, ADW_TYPE_BIN)

/* Not with CSS opacity, which costs a scratch image for each line, in view or not. */
static void
dim (GtkLabel *line)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_foreground_alpha_new (OLD_ALPHA));
  gtk_label_set_attributes (line, attributes);
}

void
dun_log_begin_turn (DunLog *self)
{
  if (self->markup->len > 0)
    dim (GTK_LABEL (gtk_widget_get_last_child (self->lines)));
  g_string_truncate (self->markup, 0);
}

static void
add_markup (DunLog *self, const char *markup)
{
  dun_text_add (self->unspoken, " ", "%s", markup);
  if (self->markup->len == 0)
    {
      g_object_set (gk_box_add_label (self->lines, NULL, NULL), "wrap", TRUE, NULL);
      if (self->n_lines == MAX_LINES)
        gtk_box_remove (GTK_BOX (self->lines), gtk_widget_get_first_child (self->lines));
      self->n_lines = MIN (self->n_lines + 1, MAX_LINES);
    }
  g_string_append_printf (self->markup, "%s%s", self->markup->len > 0 ? "  " : "", markup);
  gtk_label_set_markup (GTK_LABEL (gtk_widget_get_last_child (self->lines)), self->markup->str);
}

void
dun_log_say (DunLog *self, const char *sentence)
{
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  if (g_str_equal (markup, self->markup->str))
    {
      g_string_assign (self->unspoken, markup);
      return;
    }
  dun_log_begin_turn (self);
  add_markup (self, markup);
}

char *
dun_log_take_unspoken (DunLog *self)
{
  char *text = NULL;

  pango_parse_markup (self->unspoken->str, -1, 0, NULL, &text, NULL, NULL);
  g_string_truncate (self->unspoken, 0);
  return text;
}

static char *
highlight (const char *name, const char *colour)
{
  return g_markup_printf_escaped ("<span weight='bold' foreground='%s'>%s</span>", colour, name);
}

static char *
name_monster (int kind)
{
  return highlight (_ (dun_monster_kind (kind)->entry.name), "#ff8a7a");
}

static char *
tell_of_hero (DunLog *self, const GkEvent *event)
{
  g_autofree char *striker = self->striker != DUN_HERO ? name_monster (self->striker) : NULL;

  switch (event->kind)
    {
    case DUN_EVENT_HURT:
      /* Translators: here and below, %s is the name of a monster or an item, in its basic form. */
      return striker != NULL ? g_strdup_printf (_ ("%s hits you for %d."), striker, event->value)
                             : g_strdup_printf (_ ("You take %d damage."), event->value);
    case DUN_EVENT_CRACKED:
      return g_strdup (_ ("Your armour holds, but cracks."));
    case DUN_EVENT_HEALED:
      return g_strdup_printf (_ ("You heal %d."), event->value);
    case DUN_EVENT_AFFLICTED:
      return g_strdup_printf (_ ("You are now: %s."),
                              _ (gk_chapter_get (&dun_conditions, event->value)->name));
    case DUN_EVENT_CORRODED:
      return g_strdup (_ ("Your armour corrodes."));
    case DUN_EVENT_DIED:
      return g_strdup (_ ("You die."));
    case DUN_EVENT_ROSE:
      return g_strdup (_ ("You rise from the ashes!"));
    case DUN_EVENT_PACK_FULL:
      return g_strdup (_ ("Your pack is full."));
    case DUN_EVENT_ARRIVED:
      return g_strdup_printf (_ ("You climb to floor %d."), event->value);
    default:
      return NULL;
    }
}

static char *
tell_of_monster (const GkEvent *event)
{
  g_autofree char *name = name_monster (event->subject);

  switch (event->kind)
    {
    case DUN_EVENT_HURT:
      return g_strdup_printf (_ ("%s takes %d damage."), name, event->value);
    case DUN_EVENT_CRACKED:
      return g_strdup_printf (_ ("%s is unhurt, but its defence cracks."), name);
    case DUN_EVENT_HEALED:
      return g_strdup_printf (_ ("%s heals %d."), name, event->value);
    case DUN_EVENT_AFFLICTED:
      return g_strdup_printf (_ ("%s is now: %s."), name,
                              _ (gk_chapter_get (&dun_conditions, event->value)->name));
    case DUN_EVENT_CORRODED:
      return g_strdup_printf (_ ("%s corrodes."), name);
    case DUN_EVENT_DIED:
      return g_strdup_printf (_ ("%s dies."), name);
    case DUN_EVENT_ROSE:
      return g_strdup_printf (_ ("%s gets up again."), name);
    case DUN_EVENT_NOTICED:
      return g_strdup_printf (_ ("%s notices you."), name);
    case DUN_EVENT_WINDS_UP:
      return g_strdup_printf (_ ("%s winds up. Get off the marked cells!"), name);
    case DUN_EVENT_APPEARED:
      return g_strdup_printf (_ ("%s appears."), name);
    case DUN_EVENT_STOLE:
      return g_strdup_printf (_ ("%s steals %d gold!"), name, event->value);
    default:
      return NULL;
    }
}

static char *
tell_of_item (const GkEvent *event)
{
  DunItem item = { event->subject, event->kind == DUN_EVENT_TOOK ? event->value : 1 };
  g_autofree char *plain = dun_name_item (&item);
  g_autofree char *name = highlight (plain, "#ffe53c");

  if (event->kind == DUN_EVENT_TOOK)
    return g_strdup_printf (_ ("You pick up: %s."), name);
  return g_strdup_printf (dun_item_is_gear (&item) ? _ ("You equip: %s.") : _ ("You use: %s."),
                          name);
}

static char *
tell_of_tile (const GkEvent *event)
{
  static const char *const sentences[DUN_N_TILES] = {
    [DUN_SPIKES] = N_ ("Spikes shoot up."),
    [DUN_FIRE_TRAP] = N_ ("A fire trap goes off!"),
    [DUN_WEB] = N_ ("A web catches hold."),
    [DUN_SPRING] = N_ ("You drink the spring dry."),
    [DUN_ALTAR] = N_ ("The altar offers you a boon."),
    [DUN_ANVIL] = N_ ("You hone your weapon on the anvil: +1 attack."),
    [DUN_PEDESTAL] = N_ ("The pedestals crumble."),
  };

  return g_strdup (_ (sentences[event->subject]));
}

void
dun_log_tell (DunLog *self, const GkEvent *event)
{
  g_autofree char *markup = NULL;

  if (event->kind == DUN_EVENT_TOOK || event->kind == DUN_EVENT_USED)
    markup = tell_of_item (event);
  else if (event->kind == DUN_EVENT_TRIGGERED)
    markup = tell_of_tile (event);
  else
    markup = event->subject == DUN_HERO ? tell_of_hero (self, event) : tell_of_monster (event);
  self->striker = event->kind == DUN_EVENT_STRIKES ? event->subject : DUN_HERO;
  if (markup != NULL)
    add_markup (self, markup);
}

static gboolean
scroll_to_end (gpointer scroll)
{
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return G_SOURCE_REMOVE;
}

/* A value that is set in the middle of a layout is not shown until the next one. */
static void
grown (GtkAdjustment *scroll)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, scroll_to_end, g_object_ref (scroll), g_object_unref);
}

static void
dun_log_finalize (GObject *object)
{
  g_string_free (DUN_LOG (object)->markup, TRUE);
  g_string_free (DUN_LOG (object)->unspoken, TRUE);
  G_OBJECT_CLASS (dun_log_parent_class)->finalize (object);
}

static void
dun_log_class_init (DunLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dun_log_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "log");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LOG);
}

static void
dun_log_init (DunLog *self)
{
  GtkScrolledWindow *window = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                            GTK_POLICY_NEVER, "can-focus", FALSE, NULL);

  self->markup = g_string_new (NULL);
  self->unspoken = g_string_new (NULL);
  gk_widget_set_spoken_name (self, _ ("Messages"));
  self->striker = DUN_HERO;
  self->lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_END, NULL);

  gtk_scrolled_window_set_child (window, self->lines);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (window));
  g_signal_connect (gtk_scrolled_window_get_vadjustment (window), "changed", G_CALLBACK (grown),
                    NULL);
}
