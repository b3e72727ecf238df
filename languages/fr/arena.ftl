arena-title = Arène
arena-blurb = La meilleure arme, puis le combat : classique ou tournoi.
arena-rules-classic = Classique
arena-about-classic = Pure tactique, sans dé.
arena-rules-tournament = Tournoi
arena-about-tournament = Foncez au centre, puis osez le moulinet.
arena-rules-skills = Tournoi avec pouvoirs
arena-plain-shield = Bouclier simple
arena-plain-shield-hint = Le bouclier réduit de moitié la prochaine attaque.
arena-riposte = Riposte
arena-riposte-hint = Un bouclier touché double aussi votre prochaine attaque.
arena-battle-options = Combat
arena-skills = Armes à pouvoir
arena-skills-hint = Chaque arme a un pouvoir bien à elle.
arena-no-skills = Armes simples
arena-no-skills-hint = Seuls leurs dégâts les distinguent.
arena-fair = Carte équitable
arena-fair-classic = Personne ne peut gagner à coup sûr.
arena-fair-tournament = Les deux chevaliers ont leurs chances.
arena-any-deal = Au hasard
arena-any-deal-hint = Un chevalier peut partir grand favori.
arena-expert-note = L’Expert ne se trompe jamais : sur une carte équitable, vous ferez au mieux match nul.
arena-unfair = Aucune carte équitable trouvée : un chevalier peut être grand favori.
arena-size = Cases par côté
arena-blocked = Murs
arena-blocked-usual = Standard
arena-weapons = Armes sur la carte
arena-draw-after = Tours avant match nul
arena-draw-after-hint = Vide : sans limite.
arena-trumpet-after = Tours avant la trompette
arena-never = Sans limite

arena-lessons-both = Dans chaque partie
arena-handicap = Vie en plus, jusqu’à { $max }
arena-glance-classic = Avancez de 1 à 3 cases en ligne droite et prenez une meilleure arme. Placez-vous à côté de l’adversaire : vous frappez en premier.
arena-glance-tournament = Avancez de 1 à 3 cases en ligne droite, vers une bonne arme et le centre. À la trompette, le plus près du centre frappe en premier.
arena-glance-skills = Avancez de 1 à 3 cases en ligne droite, vers une arme et le centre. Touchez une arme pour voir son pouvoir.
arena-lesson-walk = À tour de rôle, avancez de 1, 2 ou 3 cases en ligne droite. Les murs barrent le passage.
arena-lesson-swap = Marchez sur une arme, même en passant, et vous l’échangez contre la vôtre. Le nombre indique ses dégâts.
arena-lesson-contact = Placez-vous à côté de l’adversaire pour engager le combat et frapper en premier. Chacun a 100 points de vie (PV) : qui tombe à 0 a perdu.
arena-lesson-shield = Attaquez pour infliger les dégâts de votre arme, ou défendez-vous : le bouclier réduit de moitié la prochaine attaque.
arena-lesson-riposte = Avec l’option Riposte, un bouclier touché double aussi votre prochaine attaque.
arena-lesson-draw = Si les chevaliers ne se sont pas rencontrés à la fin du dernier tour, c’est match nul.
arena-lesson-trumpet = Après le dernier tour, la trompette lance le combat. Le plus près du sable, au centre, frappe en premier ; à égalité, c’est celui qui a commencé. Sur une case « ! », on peut vous attaquer avant.
arena-lesson-swing = Une attaque touche toujours. Un moulinet se joue au dé : sur 4, 5 ou 6, les dégâts sont doublés, bouclier ou pas ; sur 1, 2 ou 3, c’est raté.
arena-lesson-fourfold = En défense, votre bouclier réduit une attaque de moitié. Votre frappe suivante est doublée : un moulinet fait alors quatre fois plus mal, ou rien.
arena-lesson-duel = Dague contre dague, c’est un duel : chaque frappe compte triple.
arena-lesson-charge = La lance frappe toujours en premier. Après une défense, ses dégâts sont quadruplés au lieu d’être doublés. Elle bat la hache.
arena-lesson-parry = Avec l’épée, le bouclier réduit aussi les moulinets de moitié. Elle bat la lance.
arena-lesson-sweep = Le moulinet de la hache touche aussi sur un 3. Elle bat le marteau.
arena-lesson-smash = Aucun bouclier n’amortit le marteau. Il bat l’épée.

arena-weapon-dagger = Dague
arena-weapon-spear = Lance
arena-weapon-sword = Épée
arena-weapon-axe = Hache
arena-weapon-hammer = Marteau
arena-word-dagger = la dague
arena-word-spear = la lance
arena-word-sword = l’épée
arena-word-axe = la hache
arena-word-hammer = le marteau
arena-skill-duel = ×3 contre une dague
arena-call-duel = Duel !
arena-skill-charge = 1re frappe, ×4 après défense
arena-call-charge = Chargez !
arena-skill-parry = Pare aussi les moulinets
arena-call-parry = Parade !
arena-skill-sweep = Moulinet réussi dès 3
arena-call-sweep = Tornade !
arena-skill-smash = Fracasse les boucliers
arena-call-smash = Fracas !

arena-map = Carte
arena-wall = mur
arena-life = Vie
arena-damage = { $damage } dégâts
arena-blows =
    Gagne en { $blows ->
        [one] { $blows } frappe
       *[other] { $blows } frappes
    }
arena-attacks =
    Gagne en { $blows ->
        [one] { $blows } attaque
       *[other] { $blows } attaques
    }
arena-rounds =
    { $rounds ->
        [0] Tours écoulés
        [one] Dernier tour
       *[other] Encore { $rounds } tours
    }
arena-trumpet-in =
    { $rounds ->
        [0] Tours écoulés
        [one] Dernier tour, puis trompette
       *[other] Trompette dans { $rounds } tours
    }
arena-first = 1re frappe :
arena-middle = le centre
arena-steps =
    { $steps ->
        [0] Au centre
        [one] À { $steps } pas du centre
       *[other] À { $steps } pas du centre
    }
arena-no-limit = Tours illimités
arena-other-reach = Portée adverse
arena-reach-hidden = La portée adverse est masquée.
arena-in-other-reach = à portée de l’adversaire
arena-tap-again = Touchez pour valider.
arena-prompt-classic = Choisissez une case marquée.
arena-prompt-tournament = Prenez une bonne arme et visez le centre.
arena-prompt-last = Dernier coup ! Visez le centre.
arena-out-of-reach = Hors de portée. Choisissez une case marquée.
arena-route = Vous aurez { $weapon } ({ $damage }).
arena-route-battle = Au combat avec { $weapon } ({ $damage }) !
arena-route-exposed = Avec { $weapon } ({ $damage }), mais à découvert !
arena-route-weaker = Attention : juste { $weapon } ({ $damage }) !
arena-weapon-with-skill = { $weapon } ({ $damage }) : { $skill }.
arena-route-first = Si la trompette sonnait alors, { $name } frapperait en premier.
arena-route-trumpet = Puis la trompette sonne, et { $name } frappe en premier.
arena-attack = Attaque
arena-attack-odds = { $damage } dégâts assurés
arena-swing = Moulinet
arena-swing-odds = { $damage } dégâts sur { $faces } ({ $odds })
arena-about-roll = { $name } tente un moulinet : { $odds }.
arena-defend = Défense
arena-defend-halves = frappe adverse ÷2
arena-defend-riposte = frappe adverse ÷2, la vôtre ×2
arena-defend-doubles =
    { $guard ->
        [nothing] {""}
        [everything] toute frappe subie ÷2,{" "}
       *[attacks] attaque subie ÷2,{" "}
    }votre frappe ×{ $factor }
arena-play-out = En finir
arena-doubled = Frappe ×{ $factor }
arena-shield-up = Bouclier levé
arena-riposte-ready = Riposte ×2
arena-outcome = Combat gagné avec encore { $life } PV.
arena-outcome-draw = Tours écoulés : les chevaliers ne se sont pas rencontrés.

arena-event-walked = { $name } va en { $cell }.
arena-event-swapped = Laisse { $dropped } pour { $taken } ({ $damage }).
arena-event-met = { $name } engage le combat !
arena-event-charged = Mais { $name } a la lance et frappe en premier !
arena-event-attacked =
    { $how ->
        [riposte] { $name } riposte : { $damage } dégâts.
        [doubled] { $name } porte une attaque doublée : { $damage } dégâts.
       *[plain] { $name } attaque : { $damage } dégâts.
    }
arena-event-hurt = { $target } tombe à { $life } PV.
arena-event-shielded = Le bouclier en absorbe la moitié, et { $target } tombe à { $life } PV.
arena-event-defended = { $name } lève son bouclier.
arena-event-riposte-ready = { $name } doublera sa prochaine attaque.
arena-event-wound-up =
    { $name } lève son bouclier, et sa prochaine frappe sera { $factor ->
        [4] quadruplée
       *[2] doublée
    }.
arena-event-trumpet = La trompette sonne, et les chevaliers marchent au centre ! { $name } était plus près et frappe en premier.
arena-event-trumpet-tie = La trompette sonne, et les chevaliers marchent au centre ! Ils étaient à égale distance : { $name } a commencé la partie, et frappe donc en premier.
arena-event-miss = { $name } tente un moulinet et fait { $face } : raté !
arena-event-hit = { $name } tente un moulinet et fait { $face } : { $damage } dégâts !
arena-event-fourfold = { $name } tente un moulinet et fait { $face } : frappe quadruple, { $damage } dégâts !
arena-event-resigned = { $name } abandonne.
arena-event-played-out = Le combat est mené à son terme.
arena-event-draw-agreed = Les chevaliers conviennent d’un match nul.

arena-shout-trumpet = Au combat !
arena-shout-miss = Raté !
arena-shout-fourfold = Quadruple !
arena-news-trumpet = { $name } était plus près et frappe en premier !
arena-news-tie = Égalité ! { $name } a commencé, et frappe donc en premier.
arena-news-charged = { $name } a la lance et frappe en premier !
arena-news-attacked = { $name } attaque : { $damage } dégâts.
arena-news-shielded = { $name } frappe le bouclier : −{ $damage } PV.
arena-news-defended =
    { $name } prépare une frappe { $factor ->
        [4] quadruple
       *[2] double
    }…
arena-news-miss = { $name } rate son moulinet !
arena-news-hit = { $name } fait mouche : { $damage } dégâts !
arena-news-fourfold = { $name } frappe ×4 : { $damage } dégâts !

arena-refusal-distance = On avance de 1 à { $max } cases.
arena-refusal-off-the-map = Ce coup sort de la carte.
arena-refusal-blocked = Il y a un mur en { $cell }.
arena-refusal-past-the-battle = Il faut s’arrêter en { $cell }, où le combat commence.
arena-refusal-no-battle-yet = Le combat n’a pas commencé.
arena-refusal-in-battle = Le combat a déjà commencé.
arena-refusal-shield-up = Le bouclier est déjà levé.
arena-refusal-in-tournament-battle = Le combat a déjà commencé.
arena-refusal-no-swing = Le moulinet n’existe qu’en tournoi.
arena-refusal-no-draws = Il n’y a pas de match nul en tournoi.
arena-refusal-not-decided = Le dé peut encore décider de ce combat.

arena-keys-swing = Moulinet, en tournoi
arena-keys-play-out = En finir avec un combat joué d’avance
arena-keys-return-match = Match retour, une fois la partie finie
arena-keys-cursor = Viser une case
arena-keys-move = Y aller
arena-left = { $cells } à gauche
arena-right = { $cells } à droite
arena-up = { $cells } en haut
arena-down = { $cells } en bas
arena-underfoot = sur place
arena-position-held = avec { $weapon } ({ $damage })
arena-position-life =
    { $life ->
        [one] { $life } point de vie
       *[other] { $life } points de vie
    }
arena-position-walls = Murs proches : { $cells }.
arena-position-middle = Le centre est en { $cells } : { $way }.
arena-position-first = Si la trompette sonnait maintenant, { $name } frapperait en premier.
arena-position-reach = À portée : { $cells }.

arena-plan-walk = Aller en { $to }
arena-plan-attack = Attaque
arena-plan-defend = Défense
arena-plan-swing = Moulinet
arena-plan-concede = Finir la partie

arena-why-line =
    Après { $side ->
        [better] { $better }
       *[worse] { $worse }
    }, vous avez { $own } contre { $other } et { $first ->
        [you] vous frappez
       *[they] l’adversaire frappe
    } en premier{ $moral ->
        [punished] , donc vous perdez
        [wins] , donc vous gagnez
        [own-weapon] {"\u00A0"}: mieux vaut avoir { $wanted }
        [other-weapon] {"\u00A0"}: mieux vaut affronter { $wanted }
        [first-blow] {"\u00A0"}: c’est cette première frappe qui compte le plus
       *[none] {""}
    }.
arena-why-no-battle =
    Après { $side ->
        [better] { $better }
       *[worse] { $worse }
    }, aucun chevalier ne peut gagner à coup sûr.
arena-why-alike = { $worse } mène au même résultat.
arena-why-finishes = Une attaque touche toujours, et ses { $damage } dégâts mettent fin au combat.
arena-why-ahead =
    Il vous faut { $own ->
        [one] { $own } attaque simple
       *[other] { $own } attaques simples
    } pour gagner, contre { $other } pour l’adversaire. C’est à vous : avec { $damage } dégâts assurés, vous restez en tête.
arena-why-sure-blow = Une attaque touche toujours. Elle ne laisse que { $leaves } PV à l’adversaire, ce qui donne du poids à vos frappes suivantes.
arena-why-knockout = Un moulinet réussi inflige { $damage } dégâts et finit le combat. Aucun autre coup ne le permet.
arena-why-past-the-shield = Le bouclier adverse réduit de moitié une attaque, mais pas un moulinet, qui inflige { $damage } dégâts s’il touche.
arena-why-behind =
    Il vous faut { $own ->
        [one] { $own } attaque simple
       *[other] { $own } attaques simples
    } pour gagner, contre seulement { $other } pour l’adversaire : tentez votre chance. Un moulinet réussi inflige { $damage } dégâts.
arena-why-big-blow = Un moulinet réussi inflige { $damage } dégâts et ne laisse que { $leaves } PV à l’adversaire : le risque en vaut la peine.
arena-why-survives = La prochaine attaque adverse vous achèverait avec { $unshielded } dégâts. Derrière un bouclier, vous n’en subissez que { $reply }.
arena-why-shield = Le bouclier ramène la prochaine attaque adverse de { $unshielded } à { $reply } dégâts, puis la vôtre en infligera { $damage }.
arena-why-riposte = Le bouclier ramène la prochaine attaque adverse de { $unshielded } à { $reply } dégâts, puis votre riposte en infligera { $damage }.
arena-why-waits = Mieux vaut attendre derrière votre bouclier : l’attaque adverse n’inflige que { $reply } dégâts, puis la vôtre en infligera { $damage }.
arena-why-winds-up = Aucun bouclier n’amortit le marteau, mais ces { $reply } dégâts en valent la peine : votre attaque en infligera ensuite { $damage }.
arena-why-you = Vous
arena-why-they = Adversaire
arena-why-first-blow = 1re frappe
arena-why-hits = Réussite
arena-why-their-life = Vie adverse
arena-why-next-attack = Votre prochaine attaque
arena-why-reply = Attaque adverse

arena-spot-walking-into-danger = Se mettre en danger
arena-spot-missing-wins = Rater une victoire
arena-spot-losing-the-weapons = Perdre la course aux armes
arena-spot-losing-the-first-blow = Céder la première frappe
arena-spot-swinging-too-much = Trop de moulinets
arena-spot-swinging-too-little = Trop peu de moulinets
arena-spot-misusing-the-shield = Mal utiliser le bouclier
arena-puzzle-blurb = Gagnez en 3 coups.

arena-edit-palette = À placer sur la carte
arena-edit-wall = Mur
arena-edit-erase = Gomme
arena-edit-width = Colonnes
arena-edit-height = Lignes
arena-edit-rounds = Tours restants
arena-edit-weapon = Arme
arena-edit-shield = Bouclier levé
arena-edit-riposte = Frappe doublée
arena-edit-deal = Autre carte
arena-edit-clear = Vider
arena-edit-save = Enregistrer la carte
arena-edit-saved = La carte est enregistrée.
arena-map-kind = Carte Hotseat
arena-refusal-size = Une carte a de { $min } à { $max } cases de côté.
arena-refusal-outside = { $cell } est hors de la carte. Déplacez le chevalier qui s’y trouve.
arena-refusal-in-a-wall = { $cell } est un mur : on ne peut rien y placer.
arena-refusal-same-cell = Les deux chevaliers sont en { $cell }.
arena-refusal-cut-off = Des murs isolent { $cell } du reste de la carte.
arena-refusal-twice = { $weapon } : il n’y en a qu’un exemplaire, en main ou au sol.
arena-refusal-daggers = Chaque chevalier commence avec une dague : il y en a donc 2 ou 3, en main ou au sol. Ici, il y en a { $count }.
arena-refusal-life = Le joueur { $seat } doit avoir de 1 à { $max } PV.
arena-refusal-before-the-battle = Tant qu’ils ne sont pas côte à côte, les chevaliers ont tous leurs PV et pas de bouclier.
arena-refusal-no-ripostes = Avec ces règles, aucune frappe n’est doublée.
arena-refusal-rounds = Il doit rester de 0 à { $max } tours.
arena-refusal-not-an-opening = Un fichier de carte décrit un début de partie : les chevaliers ne sont ni côte à côte, ni sur une arme.
