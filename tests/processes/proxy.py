"""nginx on the configuration that the docs ship, with only its ports and certificate changed."""

import socket
import ssl
import subprocess

from tests.support.backends import Service, free_port, program
from tests.support.server import ROOT

MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    uwsgi_temp_path temp;
    scgi_temp_path temp;
    include poolsite.conf;
}
"""


class Proxy(Service):
    def __init__(self, folder, ports):
        folder.mkdir()
        self.port = free_port()
        site = (ROOT / "docs/deploy/nginx.conf").read_text()
        for shipped, here in {
            "listen 80;": f"listen 127.0.0.1:{free_port()};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            ":8001 ": f":{ports[0]} ",
            ":8002 ": f":{ports[1]} ",
            "/etc/ssl/poolsite": str(folder),
        }.items():
            assert shipped in site
            site = site.replace(shipped, here)
        (folder / "poolsite.conf").write_text(site)
        (folder / "nginx.conf").write_text(MAIN)
        certify = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=poolsite "
            "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        openssl = [program("openssl"), *certify.split()]
        subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        command = [program("nginx"), "-p", str(folder), "-c", "nginx.conf", "-e", "error.log"]
        super().__init__(f"https://127.0.0.1:{self.port}", command, self._is_listening)

    def _is_listening(self):
        with socket.socket() as trial:
            return trial.connect_ex(("127.0.0.1", self.port)) == 0
