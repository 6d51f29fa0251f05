# What the published steps need from a person or from the internet, and the checks between them.
SITE=https://cards.example.org

# Fills in the file's own examples: first who runs the site, and the next time the database.
editor() {
    if grep -q '^SOLITAIRE_OPERATOR' "$1"; then
        sed -i -E "s/^# (DATABASE_URL|REDIS_URL)/\1/; s/:password@127/:$PASSWORD@127/" "$1"
    else
        sed -i -E 's/^# (SOLITAIRE_(OPERATOR|CONTACT|TERMS))/\1/' "$1"
        echo "Play nicely." > /etc/solitaire-terms.txt
    fi
}

# Pebble stands in for Let's Encrypt, and checks the challenge on port 80 as that would.
start_certificate_authority() {
    local trusted=/usr/local/share/ca-certificates
    apt-get install pebble
    openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost \
        -addext subjectAltName=DNS:localhost -keyout /srv/pebble.key -out $trusted/pebble.crt
    echo '{"pebble": {"listenAddress": "localhost:14000", "httpPort": 80, "tlsPort": 443,
        "managementListenAddress": "localhost:15000", "privateKey": "/srv/pebble.key",
        "certificate": "'$trusted'/pebble.crt"}}' > /srv/pebble.json
    systemd-run -E PEBBLE_VA_NOSLEEP=1 -E PEBBLE_WFE_NONCEREJECT=0 pebble -config /srv/pebble.json
    soon fetch_root $trusted/pebble-root.crt
    update-ca-certificates
    mkdir -p /root/.config/letsencrypt
    printf '%s\n' 'server = https://localhost:14000/dir' agree-tos register-unsafely-without-email \
        > /root/.config/letsencrypt/cli.ini
}

fetch_root() {
    printf 'GET /roots/0 HTTP/1.0\r\n\r\n' | openssl s_client -quiet -connect localhost:15000 |
        sed -n '/BEGIN/,/END/p' > "$1"
    test -s "$1"
}

soon() {
    for _ in $(seq 300); do
        "$@" && return
        sleep 2
    done
    return 1
}

newest_backup() { ls /var/lib/solitaire-backups | tail -1; }

ask() { curl -fsS -b /root/cookies -c /root/cookies -H "Origin: $SITE" "$@"; }

shows() { ask "$SITE$1" | grep -c "$2"; }

post() {
    ask -o /dev/null "$SITE$1"
    ask -d "csrfmiddlewaretoken=$(awk '/csrftoken/ {print $7}' /root/cookies)&$2" "$SITE$1"
}

site_works() {
    soon shows /healthz ok
    shows /contact/ "Play nicely."
    rm /root/cookies
    post /admin/login/ "username=host&password=$PASSWORD"
    shows /admin/status/ "Players by day"
    local upgrade=(-H "Connection: Upgrade" -H "Upgrade: websocket" -H "Sec-WebSocket-Version: 13")
    upgrade+=(-H "Sec-WebSocket-Key: $(openssl rand -base64 16)")
    test "$(ask --http1.1 -m 5 -w '%{http_code}' "${upgrade[@]}" $SITE/ws/play/)" = 101
    test "$(awk '/open files/ {print $4}' "/proc/$(pgrep -n -f 'nginx: worker')/limits")" -gt 16384
}

# Inside the unit's sandbox, as are the admin's jobs.
upkeep_works() {
    rm -f /var/lib/solitaire/last-prune
    touch -d '2 days ago' /var/lib/solitaire/last-upkeep
    systemctl restart 'solitaire@*'
    soon test -e /var/lib/solitaire/last-prune
    soon shows /admin/status/ "Last backup</th><td>0"
}

top_up_works() {
    post /admin/pool/checkeddeal/top-up/ "draw=1&count=1"
    soon shows /admin/pool/job/1/progress/ '"running": false'
    shows /admin/pool/job/1/progress/ '"done": 1'
}

renewal_works() {
    certbot renew --force-renewal --no-random-sleep-on-renew
    soon shows /healthz ok
}

answers_on() { shows /healthz ok && tail -1 /var/log/nginx/solitaire.log | grep " 200 .*:$1$"; }

both_processes_answer() {
    soon answers_on 8000
    soon answers_on 8001
}
