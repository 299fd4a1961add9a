"""A private Dovecot and a private SMTP server, on loopback, with certificates from a throwaway CA."""

import grp
import logging
import mailbox
import os
import pwd
import shutil
import ssl
import subprocess
import tempfile
from contextlib import contextmanager
from email import message_from_bytes, policy
from pathlib import Path
from urllib.parse import quote

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import IMAPClient

from tests.support.rig.servers import is_listening
from tests.support.serving import free_port, wait_for

HOST = "127.0.0.1"
PASSWORD = "p@ss/w:rd?1"
DOVECOT = shutil.which("dovecot", path=f"{os.environ.get('PATH', '')}:/usr/sbin")

logging.getLogger("mail.log").setLevel(logging.ERROR)  # aiosmtpd warns about itself at every login.

DOVECOT_CONF = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
listen = 127.0.0.1
protocols = imap
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
ssl = {ssl}
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_failure_delay = 0
mail_location = maildir:{folder}/mail/%n
mail_fsync = never
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
passdb {{
  driver = static
  args = password={password}
}}
"""


def url(scheme, port, user, password=PASSWORD, folder=""):
    return f"{scheme}://{quote(user, safe='')}:{quote(password, safe='')}@{HOST}:{port}/{quote(folder)}"


class Authority:
    def __init__(self, folder):
        self._ca, self.file = trustme.CA(), str(folder / "ca.pem")
        self._ca.cert_pem.write_to_path(self.file)

    def certify(self, name=HOST):
        return self._ca.issue_cert(name)


class Dovecot:
    """Any user name opens a mailbox of its own. Without a certificate it offers no TLS."""

    def __init__(self, certificate):
        self.certificate, self.port, self.tls_port = certificate, free_port(), free_port()
        self._owner = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="mia-dovecot-"))
        (self.folder / "mail").mkdir()
        (self.folder / "server.pem").touch()
        if self.certificate:
            self.certificate.private_key_and_cert_chain_pem.write_to_path(self.folder / "server.pem")
        (self.folder / "dovecot.conf").write_text(
            DOVECOT_CONF.format(
                folder=self.folder,
                user=self._owner.pw_name,
                group=grp.getgrgid(self._owner.pw_gid).gr_name,
                ssl="yes" if self.certificate else "no",
                port=self.port,
                tls_port=self.tls_port if self.certificate else 0,
                password=PASSWORD,
            )
        )
        self._hand_over(self.folder)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        unprivileged = {"user": self._owner.pw_uid, "group": self._owner.pw_gid} if os.geteuid() == 0 else {}
        self.process = subprocess.Popen([DOVECOT, "-F", "-c", self.folder / "dovecot.conf"], **unprivileged)
        wait_for(lambda: self.process.poll() is not None or is_listening(self.port), "Dovecot")
        assert self.process.poll() is None

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def deliver(self, user, content):
        """Straight into the Maildir, as a mail server does, so it works while Dovecot is down."""
        mailbox.Maildir(self._home(user)).add(content)

    @contextmanager
    def as_owner(self, user, folder="INBOX"):
        with IMAPClient(HOST, self.port, ssl=False, timeout=10) as client:
            client.login(user, PASSWORD)
            client.select_folder(folder)
            yield client

    def _home(self, user):
        home = self.folder / "mail" / user.partition("@")[0]
        if not home.exists():
            mailbox.Maildir(home)
            self._hand_over(home)
        return home

    def _hand_over(self, folder):
        for path in (folder, *folder.rglob("*")):
            os.chown(path, self._owner.pw_uid, self._owner.pw_gid)


class Smtp:
    """Relays nothing. Mail for `local`, a user and their Dovecot, is delivered there, and the rest is kept."""

    def __init__(self, certificate, starts_in_tls=False, local=None):
        self.port, self.local, self.kept, self.refusals, self.logins = free_port(), local, [], {}, 0
        self.before = {}  # By command: a coroutine that is given the connection, once, and may return a reply.
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH) if certificate else None
        if certificate:
            certificate.configure_cert(context)
        tls = {"ssl_context": context} if starts_in_tls else {"tls_context": context, "require_starttls": bool(context)}
        self._controller = Controller(
            self,
            hostname=HOST,
            port=self.port,
            server_hostname="smtp.test",
            authenticator=self._authenticate,
            auth_require_tls=False,
            ready_timeout=30,
            **tls,
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    def sent_to(self, address):
        return [message for message in self.kept if message["To"] == address]

    async def handle_MAIL(self, server, session, envelope, address, options):
        if not session.authenticated:
            return "530 5.7.0 Authentication required"
        if reply := await self._interrupt("MAIL", server):
            return reply
        envelope.mail_from = address
        return self.refusals.get("MAIL", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusals.get("RCPT", "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if "DATA" in self.refusals:
            return self.refusals["DATA"]
        [recipient] = envelope.rcpt_tos
        if self.local and recipient.partition("@")[2] == self.local[0].partition("@")[2]:
            user, dovecot = self.local
            dovecot.deliver(user, f"Delivered-To: {recipient}\r\n".encode() + envelope.content)
        else:
            self.kept.append(message_from_bytes(envelope.content, policy=policy.default))
        return await self._interrupt("END OF DATA", server) or "250 OK"

    async def handle_RSET(self, server, session, envelope):
        return await self._interrupt("RSET", server) or "250 OK"

    async def _interrupt(self, command, server):
        return await self.before.pop(command)(server) if command in self.before else None

    def _authenticate(self, server, session, envelope, mechanism, credentials):
        self.logins += 1
        return AuthResult(success=credentials.password.decode() == PASSWORD, handled=False)
