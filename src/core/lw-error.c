#include "core/lw-error.h"

G_DEFINE_QUARK (lw_error, lw_error)
