guide-title = Try it
guide-help = A few guided turns. One control at a time has the focus: press Enter on it, or choose Skip.
guide-skip = Skip
guide-play = Play
