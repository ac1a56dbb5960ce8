# shellcheck shell=bash
# What run, test and benchmark share. Sourcing it sets $root to the top of the checkout.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

is_debian() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# is_present PACKAGE KIND NAME, as in a line of the package list.
is_present() {
  if is_debian; then
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
    return
  fi
  case $2 in
    program) command -v "$3" ;;
    library) pkg-config --exists "$3" ;;
    file) test -e "$3" ;;
    font) fc-list --quiet "$3" ;;
    python) /usr/bin/python3 -c "import $3" ;;
    optional) ;;
  esac >/dev/null 2>&1
}

install_with_apt() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" -eq 0 ] || as_root=(sudo "${as_root[@]}")
  echo "Installing what is missing: $*" >&2
  # One unreachable source is no reason not to try the others.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need_packages PURPOSE, as in the package list. Every purpose includes playing.
need_packages() {
  local purpose package kind name packages=() names=()
  while read -r purpose package kind name; do
    if [[ $purpose == play || $purpose == "$1" ]] && ! is_present "$package" "$kind" "$name"; then
      packages+=("$package")
      names+=("the $kind $name")
    fi
  done <"$root/build-aux/packages"

  if [ ${#packages[@]} -eq 0 ]; then
    return
  elif is_debian; then
    install_with_apt "${packages[@]}"
  else
    echo "Install these with your package manager (libraries with their headers):" >&2
    printf '  %s\n' "${names[@]}" | sort -u >&2
    exit 1
  fi
}

# Only from GTK 4.12 is there a fractional scale to test or measure.
need_wayland_packages() {
  if pkg-config --atleast-version=4.12 gtk4; then
    need_packages wayland
  fi
}

# build FOLDER TARGET [MESON_OPTION...]. It is quiet when there is nothing to do.
build() {
  local folder=$root/$1 target=$2 log
  shift 2
  if [ ! -f "$folder/build.ninja" ]; then
    echo "Building in $folder" >&2
    log=$(meson setup "$@" "$folder" "$root" 2>&1) || { echo "$log" >&2; return 1; }
  fi
  log=$(ninja -C "$folder" "$target" 2>&1) || { grep -v '^\[' <<<"$log" >&2; return 1; }
}
