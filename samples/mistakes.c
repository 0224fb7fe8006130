/* One mistake has a fix-it, and the other is a mistake on only one target. */
struct timer {
    unsigned long ticks;
};

unsigned long minutes(const struct timer *timer)
{
    long minute = 60 * 1000;
    return timer.ticks / minute;
}
