# Model-written. The portal's buttons keep their English names.

yes-or-no = [S/n]
answer-yes-or-no = Escribe s para sí o n para no, y pulsa Intro.
no-terminal =
    La configuración hace preguntas, así que necesita una terminal. Abre una en esta carpeta y escribe: { $again }
    O hazlo sin ella: copia el token de la página Bot de tu aplicación, en { $portal }
    y escríbelo en { $file } como la línea DISCORD_TOKEN=tu-token
    Después arranca el bot, que mostrará sus enlaces: { $run }
stopped = Configuración interrumpida. Para retomarla: { $again }
then-again = Después repite la configuración: { $again }

## The token

where-the-token-is =
    El bot necesita un token, que es su contraseña de Discord. No se lo muestres a nadie.
      1. Abre { $portal } e inicia sesión.
      2. Elige New Application (nueva aplicación) y ponle nombre, o abre la que ya tienes.
      3. Elige Bot a la izquierda, luego Reset Token (restablecer token) y luego Copy (copiar).
paste-token = Pega el token y pulsa Intro (no se verá nada; Ctrl+C para salir):
pasted-nothing = No se pegó nada. Prueba con el botón derecho, con Ctrl+Mayús+V o, en un Mac, con Cmd+V.
pasted-application-id = Eso es el ID de la aplicación (Application ID), no el token. El token está en la página Bot, en Reset Token.
pasted-public-key = Eso es la clave pública (Public Key), no el token. El token está en la página Bot, en Reset Token.
pasted-client-secret = Eso es el secreto del cliente (Client Secret), no el token. El token está en la página Bot, en Reset Token.
pasted-link = Eso es un enlace, no el token. El token está en la página Bot, en Reset Token.
pasted-words = Eso no es un token, que es una sola palabra muy larga. Cópialo otra vez.
token-rejected = Discord rechazó ese token. En la página Bot, elige Reset Token y copia el nuevo.
token-works = El token funciona: es de { $name }.
keep-token = El token de .env funciona: es de { $name }. ¿Lo conservas?
saved-token-fails = El token de .env no funciona, así que hace falta uno nuevo.
unreachable = No se pudo conectar con Discord ({ $cause }). Revisa la conexión a internet.
untrusted =
    Python no confía en el certificado de Discord. En un Mac, abre Install Certificates.command en
    la carpeta de Python, dentro de Aplicaciones; en otros sistemas, revisa la hora y actualízalos.
saved = El token está guardado en { $file }, que solo puede leer su propietario.
saved-for-all = El token está guardado en { $file }. No se pudo impedir que lo lean otros usuarios de este equipo.
not-saved = No se pudo escribir { $file } ({ $cause }), y sigue como estaba. Usa una carpeta tuya, en un disco con espacio.
environment-wins =
    Atención: esta terminal tiene otro DISCORD_TOKEN en su entorno, que tiene prioridad sobre el archivo.
    Quítalo de donde esté definido. Para esta ventana, escribe: { $system ->
        [nt] set DISCORD_TOKEN=  (en PowerShell: Remove-Item Env:DISCORD_TOKEN)
       *[posix] unset DISCORD_TOKEN
    }

## The application

set-installs =
    El botón Añadir aplicación de Discord debería añadir el bot al servidor, con los permisos que
    necesita, y dejar que cada persona añada el juego a su cuenta. ¿Lo configuro así?
set-icon = La aplicación no tiene icono. ¿Le pongo nuestro as de oros?
set-description =
    La aplicación no tiene descripción. ¿Le pongo esta?
      { $description }
description = Juega al chinchón con tu gente o contra máquinas. Escribe /jugar, /solo o /aprender.
changed = La aplicación está actualizada.
not-changed =
    La aplicación no se modificó ({ $cause }). El bot funciona igual;
    repite la configuración más tarde, o usa las páginas Installation y General Information del portal.

## The end

invite-link =
    Añade el bot a tu servidor:
      { $link }
install-link =
    Añádelo a tu cuenta, para jugar en cualquier conversación:
      { $link }
no-install-link = User Install está desactivado, así que no hay enlace para añadir el juego a una cuenta.
start =
    El bot solo juega mientras su ventana esté abierta y este equipo encendido.
    Arráncalo, ahora y cada vez, desde { $folder } con:
      { $run }
