guide-title = Probar
guide-help = Unos turnos guiados. El foco va de un control al siguiente: pulsa Intro en cada uno o elige Saltar.
guide-skip = Saltar
guide-play = Jugar
