#include "games/dungeon/view/log.h"

#include "games/dungeon/view/event-text.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-widgets.h"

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
  gboolean turn_ended;
  int striker; /* the kind of monster whose blow is being logged, or DUN_HERO */
};

G_DEFINE_FINAL_TYPE (DunLog, dun_log, ADW_TYPE_BIN)

/* Uses a text attribute, because CSS opacity needs a temporary image for each line, even one out of
 * view. */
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
  g_return_if_fail (DUN_IS_LOG (self));

  if (self->markup->len > 0)
    dim (GTK_LABEL (gtk_widget_get_last_child (self->lines)));
  g_string_truncate (self->markup, 0);
}

void
dun_log_end_turn (DunLog *self)
{
  g_return_if_fail (DUN_IS_LOG (self));

  self->turn_ended = TRUE;
}

gboolean
dun_log_has_unspoken (DunLog *self)
{
  g_return_val_if_fail (DUN_IS_LOG (self), FALSE);

  return self->unspoken->len > 0;
}

static void
add_markup (DunLog *self, const char *markup)
{
  if (self->turn_ended)
    dun_log_begin_turn (self);
  self->turn_ended = FALSE;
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
dun_log_add_text (DunLog *self, const char *sentence)
{
  g_return_if_fail (DUN_IS_LOG (self));
  g_return_if_fail (sentence != NULL);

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
  g_return_val_if_fail (DUN_IS_LOG (self), NULL);

  char *text = NULL;

  pango_parse_markup (self->unspoken->str, -1, 0, NULL, &text, NULL, NULL);
  g_string_truncate (self->unspoken, 0);
  return text;
}

void
dun_log_add_event (DunLog *self, const GkEvent *event, GkRun *run)
{
  g_return_if_fail (DUN_IS_LOG (self));
  g_return_if_fail (GK_IS_RUN (run));

  gboolean own = event->player == gk_run_get_player (run);
  g_autofree char *markup =
    dun_mark_up_event (event, self->striker, own ? NULL : dun_get_viewpoint (run).friend_name);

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

/* Scrolls from an idle callback, because a value set during a layout is not shown until the next
 * layout. */
static void
queue_scroll_to_end (GtkAdjustment *scroll)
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
  g_signal_connect (gtk_scrolled_window_get_vadjustment (window), "changed",
                    G_CALLBACK (queue_scroll_to_end), NULL);
}
