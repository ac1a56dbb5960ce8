#include "games/dungeon/view/log.h"

#include "games/dungeon/view/event-text.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* As many as the widget ever has room for. */
#define LINES_SHOWN 5
#define OLD_PERCENT 74

struct _DunLog
{
  GtkWidget parent_instance;

  GtkWidget *lines; /* a box with a label for each */
  GkRun *run;
  GString *unspoken;
  gboolean is_line_open; /* the last line is this turn's */
  gboolean turn_ended;
  int striker; /* the kind of monster whose blow is being logged, or DUN_HERO */
  gboolean follows_portcullis;
};

G_DEFINE_FINAL_TYPE (DunLog, dun_log, GTK_TYPE_WIDGET)

char *
dun_log_check_line (const char *line)
{
  g_return_val_if_fail (line != NULL, NULL);

  return pango_parse_markup (line, -1, 0, NULL, NULL, NULL, NULL) ? g_strdup (line)
                                                                  : g_markup_escape_text (line, -1);
}

/* The markup for the line @index, which is empty before the first. */
static char *
format_line (DunLog *self, int index)
{
  const GkLog *log = gk_run_get_log (self->run);
  g_autofree char *line = dun_log_check_line (index >= 0 ? gk_log_get_lines (log)[index] : "");
  gboolean is_new = index == gk_log_get_length (log) - 1 && self->is_line_open;

  return g_strdup_printf ("<span alpha='%d%%'>%s</span>", is_new ? 100 : OLD_PERCENT, line);
}

static void
show (DunLog *self)
{
  int first = gk_log_get_length (gk_run_get_log (self->run)) - LINES_SHOWN;
  g_autofree char *oldest = format_line (self, first);
  GtkWidget *label = gtk_widget_get_first_child (self->lines);

  /* After a new line, moving one label to the end saves laying out all the others again. */
  if (!g_str_equal (oldest, gtk_label_get_label (GTK_LABEL (label))))
    gtk_widget_insert_before (label, self->lines, NULL);
  label = gtk_widget_get_first_child (self->lines);
  for (int i = first; label != NULL; i++, label = gtk_widget_get_next_sibling (label))
    {
      g_autofree char *markup = format_line (self, i);

      gtk_label_set_markup (GTK_LABEL (label), markup);
      gtk_widget_set_visible (label, i >= 0);
    }
}

void
dun_log_begin_turn (DunLog *self)
{
  g_return_if_fail (DUN_IS_LOG (self));

  if (!self->is_line_open)
    return;
  self->is_line_open = FALSE;
  show (self);
}

void
dun_log_end_turn (DunLog *self)
{
  g_return_if_fail (DUN_IS_LOG (self));

  self->turn_ended = TRUE;
  self->follows_portcullis = FALSE;
  show (self);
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
  GkLog *log = gk_run_get_log (self->run);
  g_autofree char *more = g_strconcat ("  ", markup, NULL);

  if (self->is_line_open && !self->turn_ended && gk_log_get_length (log) > 0)
    gk_log_extend (log, more);
  else
    gk_log_add (log, markup);
  self->is_line_open = TRUE;
  self->turn_ended = FALSE;
  dun_text_add (self->unspoken, " ", "%s", markup);
}

void
dun_log_add_text (DunLog *self, const char *sentence)
{
  g_return_if_fail (DUN_IS_LOG (self));
  g_return_if_fail (sentence != NULL);

  const GkLog *log = gk_run_get_log (self->run);
  int length = gk_log_get_length (log);
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  self->is_line_open = length > 0 && g_str_equal (markup, gk_log_get_lines (log)[length - 1]);
  if (self->is_line_open)
    g_string_assign (self->unspoken, markup);
  else
    add_markup (self, markup);
  show (self);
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

static gboolean
moves_portcullis (const GkEvent *event)
{
  return event->kind == DUN_EVENT_TRIGGERED &&
         (event->subject == DUN_BARS || event->subject == DUN_PORTCULLIS);
}

/* The labels are updated once, at the end of the step. An arena's portcullises move together, and
 * get one sentence. */
static void
add_event (DunLog *self, const GkEvent *event)
{
  gboolean own = event->player == gk_run_get_player (self->run);
  g_autofree char *markup = dun_mark_up_event (
    event, self->striker, own ? NULL : dun_get_viewpoint (self->run).friend_name);

  self->striker = event->kind == DUN_EVENT_STRIKES ? event->subject : DUN_HERO;
  if (markup != NULL && !(self->follows_portcullis && moves_portcullis (event)))
    add_markup (self, markup);
  self->follows_portcullis = moves_portcullis (event);
}

void
dun_log_start (DunLog *self, GkRun *run)
{
  g_return_if_fail (DUN_IS_LOG (self));
  g_return_if_fail (GK_IS_RUN (run));

  self->run = g_object_ref (run);
  g_signal_connect_object (run, "event", G_CALLBACK (add_event), self, G_CONNECT_SWAPPED);
}

/* The top of the first line of @label that begins at or below @least, in pixels. */
static int
find_line_top (GtkLabel *label, int least)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (gtk_label_get_layout (label));
  int top;

  do
    pango_layout_iter_get_line_yrange (iter, &top, NULL);
  while (PANGO_PIXELS_CEIL (top) < least && pango_layout_iter_next_line (iter));
  return PANGO_PIXELS_CEIL (top);
}

/* The top of the first label in @lines that begins at or below @least. Only the newest is ever
 * shown in part. */
static int
find_first_shown (GtkWidget *lines, int least)
{
  int top = 0;

  for (GtkWidget *label = gtk_widget_get_first_child (lines); label != NULL && top < least;
       label = gtk_widget_get_next_sibling (label))
    if (label == gtk_widget_get_last_child (lines))
      return top + find_line_top (GTK_LABEL (label), least - top);
    else if (gtk_widget_get_visible (label))
      top += gtk_widget_get_height (label);
  return top;
}

/* Moves the text up by whole lines, so that none is cut in half. */
static void
dun_log_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *lines = DUN_LOG (widget)->lines;
  GtkAllocation place = gk_widget_fit_width (lines, width);

  gtk_widget_size_allocate (lines, &place, -1);
  place.y = -find_first_shown (lines, place.height - height);
  /* The tails of the line above can reach a pixel beyond it. */
  place.y -= place.y < 0;
  gtk_widget_size_allocate (lines, &place, -1);
}

static void
dun_log_dispose (GObject *object)
{
  g_clear_pointer (&DUN_LOG (object)->lines, gtk_widget_unparent);
  G_OBJECT_CLASS (dun_log_parent_class)->dispose (object);
}

static void
dun_log_finalize (GObject *object)
{
  g_clear_object (&DUN_LOG (object)->run);
  g_string_free (DUN_LOG (object)->unspoken, TRUE);
  G_OBJECT_CLASS (dun_log_parent_class)->finalize (object);
}

static void
dun_log_class_init (DunLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dun_log_dispose;
  G_OBJECT_CLASS (klass)->finalize = dun_log_finalize;
  widget_class->size_allocate = dun_log_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "log");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LOG);
}

static void
dun_log_init (DunLog *self)
{
  self->unspoken = g_string_new (NULL);
  self->striker = DUN_HERO;
  self->lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  for (int i = 0; i < LINES_SHOWN; i++)
    g_object_set (gk_box_add_label (self->lines, NULL, NULL), "wrap", TRUE, NULL);
  gtk_widget_set_parent (self->lines, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gk_widget_set_spoken_name (self, _ ("Messages"));
}
