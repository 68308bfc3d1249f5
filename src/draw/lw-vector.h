/* lw-vector.h: points and directions in a picture, with y downward. */
#pragma once

#include <math.h>

typedef struct
{
  double x, y;
} LwVector;

/* `from`, moved along `direction` by `amount` times its length. */
static inline LwVector
lw_vector_move (LwVector from, LwVector direction, double amount)
{
  return (LwVector){ from.x + direction.x * amount, from.y + direction.y * amount };
}

static inline LwVector
lw_vector_mix (LwVector from, LwVector to, double share)
{
  return (LwVector){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static inline double
lw_vector_distance (LwVector a, LwVector b)
{
  return hypot (b.x - a.x, b.y - a.y);
}

/* Of length 1; straight up where the points coincide. */
static inline LwVector
lw_vector_toward (LwVector from, LwVector to)
{
  double length = lw_vector_distance (from, to);

  if (length < 1e-9)
    return (LwVector){ 0, -1 };
  return (LwVector){ (to.x - from.x) / length, (to.y - from.y) / length };
}

/* A quarter turn clockwise. */
static inline LwVector
lw_vector_right (LwVector direction)
{
  return (LwVector){ -direction.y, direction.x };
}

/* Clockwise from the x axis, as cairo counts. */
static inline double
lw_vector_angle (LwVector direction)
{
  return atan2 (direction.y, direction.x);
}
