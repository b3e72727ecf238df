theme-title = Tema
theme-dark = solo oscuro
theme-light = solo claro
theme-all = Ver los { $count } temas
theme-is-dark = Este tema solo es oscuro.
theme-is-light = Este tema solo es claro.
theme-add = Añadir el tuyo
theme-kind = Hoja de estilos de Bootstrap
theme-way-back = Si un tema no deja leer la pantalla, { $keys } recupera el original.
theme-way-back-web = Si un tema no deja leer la pantalla, añade #default-theme al final de la dirección.
theme-remove = Borrar el tema { $name }
theme-remove-text = Sale de la galería. El archivo original queda intacto.
theme-trial-title = ¿Conservar el tema?
theme-trial =
    Si no lo conservas, el tema anterior volverá en { $seconds ->
        [one] 1 segundo
       *[other] { $seconds } segundos
    }.
theme-keep = Conservar
theme-go-back = Volver
theme-refused = No se añadió el tema
theme-fault-unreadable = No se pudo leer el archivo.
theme-fault-too-large = El archivo supera los 2 MiB.
theme-fault-not-css = El archivo no es CSS.
theme-fault-not-bootstrap = El archivo no es una hoja de estilos de Bootstrap 5: no define ninguna de sus variables --bs-.
