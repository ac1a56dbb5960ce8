#include "model/run/gk-log.h"

struct GkLog
{
  GPtrArray *lines;
  gsize n_bytes;
};

GkLog *
gk_log_new (void)
{
  GkLog *self = g_new0 (GkLog, 1);

  self->lines = g_ptr_array_new_null_terminated (GK_MAX_LOG_LINES, g_free, TRUE);
  return self;
}

void
gk_log_free (GkLog *self)
{
  g_ptr_array_unref (self->lines);
  g_free (self);
}

static void
remove_line (GkLog *self, guint index)
{
  self->n_bytes -= strlen (self->lines->pdata[index]);
  g_ptr_array_remove_index (self->lines, index);
}

void
gk_log_add (GkLog *self, const char *line)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (line != NULL);

  char *copy = g_strdup (line);

  for (char *p = copy; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p))
      *p = ' ';
  g_ptr_array_add (self->lines, copy);
  self->n_bytes += strlen (copy);
  while (self->lines->len > GK_MAX_LOG_LINES || self->n_bytes > GK_MAX_LOG_BYTES)
    remove_line (self, 0);
}

void
gk_log_extend (GkLog *self, const char *more)
{
  g_return_if_fail (self != NULL && self->lines->len > 0);
  g_return_if_fail (more != NULL);

  g_autofree char *line = g_strconcat (self->lines->pdata[self->lines->len - 1], more, NULL);

  remove_line (self, self->lines->len - 1);
  gk_log_add (self, line);
}

int
gk_log_get_length (const GkLog *self)
{
  return (int) self->lines->len;
}

const char *const *
gk_log_get_lines (const GkLog *self)
{
  return (const char *const *) self->lines->pdata;
}
