"""Reads pixels off the X server."""
import ctypes

x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
x11.XDefaultRootWindow.restype = x11.XGetPixel.restype = ctypes.c_ulong
DISPLAY = ctypes.c_void_p(x11.XOpenDisplay(None))
ROOT = ctypes.c_ulong(x11.XDefaultRootWindow(DISPLAY))


def is_on_screen(left, top, width, height):
    return (0 <= left <= x11.XDisplayWidth(DISPLAY, 0) - width
            and 0 <= top <= x11.XDisplayHeight(DISPLAY, 0) - height)


def sample(left, top, width, height, step):
    """The 0xRRGGBB of every step'th pixel of an area of the screen."""
    assert is_on_screen(left, top, width, height)  # or Xlib would end the process
    all_planes, z_pixmap = ctypes.c_ulong(-1), 2
    image = ctypes.c_void_p(x11.XGetImage(DISPLAY, ROOT, left, top, width, height, all_planes,
                                          z_pixmap))
    colours = [x11.XGetPixel(image, x, y) & 0xFFFFFF
               for y in range(0, height, step) for x in range(0, width, step)]
    x11.XDestroyImage(image)
    return tuple(colours)
