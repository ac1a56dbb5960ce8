#include "model/storage/gk-change.h"

void
gk_change_free (GkChange *self)
{
  g_clear_object (&self->user);
  g_clear_pointer (&self->record, gk_record_unref);
  g_free (self->notice);
  g_free (self->run);
  g_free (self);
}

gboolean
gk_change_is_save (const GkChange *self)
{
  return self->kind == GK_CHANGE_RECORD && self->record->ended_at == 0;
}
