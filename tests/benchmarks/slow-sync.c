/* Preloaded into a program, this delays each sync of a file by 300 ms. */
#include <glib.h>
#include <sys/syscall.h>
#include <unistd.h>

#define DELAY_US 300000

int
fsync (int fd)
{
  g_usleep (DELAY_US);
  return (int) syscall (SYS_fsync, fd);
}

int
fdatasync (int fildes)
{
  return fsync (fildes);
}
