import { root } from '../harness/root';

// Each has the shell script that starts it in an empty folder, with its port in $PORT. `probe` and `scrape` are paths,
// and `clicks` has the paths of each page. A database has a `client` instead, which gets them as lines, and its probe is a command.
// One that speaks HTTP says `isStore`.

const ROWS =
  'with recursive n(i) as (select 1 union all select i + 1 from n where i < 500) select i as id, i % 17 as shop, i * 3 as total from n';
const QUERIES = [
  [
    'select * from orders where id = 7;',
    'select * from orders where shop = 3 order by total desc limit 20;',
    'select count(*) from orders;',
  ],
  [
    'select * from orders where id = 9;',
    'update orders set total = total + 1 where id = 9;',
  ],
];

export const PROGRAMS = {
  nginx: {
    version: 'nginx -v',
    start: `mkdir -p var/tmp/nginx; seq 4000 > index.html; seq 20000 > app.js; cat > nginx.conf <<END
daemon off; user root; pid nginx.pid; events {}
http { access_log access.log; gzip on; gzip_types *; server { listen 127.0.0.1:$PORT; root $PWD;
location /healthz { return 200; } location /status { stub_status; } } }
END
exec nginx -p "$PWD" -e stderr -c nginx.conf`,
    probe: '/healthz',
    scrape: '/status',
    clicks: [['/', '/app.js'], ['/']],
  },
  tomcat: {
    version: 'dpkg-query -W tomcat10-common',
    start: `mkdir conf temp webapps; cp /usr/share/tomcat10/skel/conf/web.xml conf; cp -rL /usr/share/tomcat10-examples/examples webapps/ROOT
echo "<Server port='-1'><Service name='s'><Connector address='127.0.0.1' port='$PORT'/><Engine name='e' defaultHost='localhost'><Host name='localhost' appBase='webapps'/></Engine></Service></Server>" > conf/server.xml
sed -i '/<security-constraint>/,/<\\/login-config>/d' webapps/ROOT/WEB-INF/web.xml
CATALINA_BASE=$PWD JAVA_OPTS=-Xmx256m exec /usr/share/tomcat10/bin/catalina.sh run`,
    probe: '/index.html',
    scrape: '/servlets/servlet/RequestInfoExample',
    clicks: [
      ['/jsp/jsp2/el/basic-arithmetic.jsp', '/jsp/images/code.gif'],
      ['/servlets/servlet/SessionExample', '/servlets/images/code.gif'],
    ],
  },
  gitea: {
    version: 'gitea --version',
    start: `cat > app.ini <<END
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = $PWD
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = $PORT
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[metrics]
ENABLED = true
[cron.update_checker]
ENABLED = false
END
HOME=$PWD exec gitea web --config "$PWD/app.ini"`,
    probe: '/api/healthz',
    scrape: '/metrics',
    clicks: [
      ['/explore/repos'],
      ['/explore/users'],
      ['/user/login', '/assets/img/logo.svg'],
    ],
  },
  django: {
    version: 'django-admin --version',
    start: `django-admin startproject site1 .; django-admin migrate --pythonpath . --settings site1.settings
HOME=$PWD exec gunicorn --workers 2 --bind "127.0.0.1:$PORT" site1.wsgi`,
    probe: '/admin',
    scrape: '/',
    clicks: [['/admin/', '/admin/login/'], ['/admin/login/']],
  },
  'json-server': {
    version: 'json-server --version',
    start: `node -p 'JSON.stringify({ health: {}, orders: Array.from({ length: 500 }, (_, id) => ({ id, shop: id % 17 })) })' > db.json
exec json-server --host 127.0.0.1 --port "$PORT" db.json`,
    probe: '/health',
    scrape: '/orders/1',
    clicks: [
      ['/', '/orders?shop=3'],
      ['/orders?_sort=shop&_limit=20', '/orders/7'],
    ],
  },
  postgresql: {
    version: 'postgres --version',
    start: `chown nobody .; as='setpriv --reuid=nobody --regid=nogroup --clear-groups'; $as initdb -U postgres data
exec $as postgres -D data -h 127.0.0.1 -p "$PORT" -k ''`,
    client: 'psql -h 127.0.0.1 -p "$PORT" -U postgres',
    setUp: `create table orders as ${ROWS};`,
    probe: 'pg_isready -h 127.0.0.1 -p "$PORT" -U postgres',
    scrape:
      'select * from pg_stat_database; select * from pg_stat_activity; select * from pg_settings;',
    clicks: QUERIES,
  },
  express: {
    version: `node -p 'require("${root}/node_modules/express/package.json").version'`,
    start: `seq 20000 > app.js; exec node -e '
const express = require("${root}/node_modules/express");
const orders = Array.from({ length: 200 }, (_, id) => ({ id, shop: id % 17 }));
express().use(express.static("."))
.get("/healthz", (_, answer) => answer.send("ok"))
.get("/metrics", (_, answer) => answer.json(process.memoryUsage()))
.get("/orders", (_, answer) => answer.json(orders))
.get("/", (_, answer) => answer.send(orders.map(({ id }) => "<p>" + id).join("")))
.listen(process.env.PORT, "127.0.0.1")'`,
    probe: '/healthz',
    scrape: '/metrics',
    clicks: [['/', '/app.js', '/orders'], ['/orders']],
  },
  h2: {
    version: 'dpkg-query -W libh2-java',
    start:
      'exec java -Xmx256m -Dh2.bindAddress=127.0.0.1 -Duser.home="$PWD" -cp /usr/share/java/h2.jar org.h2.tools.Server -web -webPort "$PORT"',
    probe: '/favicon.ico',
    scrape: '/stylesheet.css',
    clicks: [
      ['/', '/login.jsp', '/stylesheet.css'],
      ['/help.jsp', '/tree.js'],
    ],
  },
  prometheus: {
    version: 'prometheus --version',
    start: `echo "scrape_configs: [{ job_name: self, static_configs: [{ targets: ['127.0.0.1:$PORT'] }] }]" > prometheus.yml
exec prometheus --web.listen-address="127.0.0.1:$PORT"`,
    probe: '/-/healthy',
    scrape: '/metrics',
    clicks: [
      [
        '/api/v1/label/__name__/values',
        '/api/v1/query?query=sum by (handler) (rate(prometheus_http_requests_total[5m]))',
      ],
      ['/api/v1/targets', '/api/v1/query?query={job="self"}'],
    ],
  },
  datasette: {
    version: 'datasette --version',
    start: `python3 -c 'import sqlite3; sqlite3.connect("shop.db").executescript("create table orders as ${ROWS}")'
exec datasette --host 127.0.0.1 --port "$PORT" shop.db`,
    probe: '/-/versions.json',
    scrape: '/-/threads.json',
    clicks: [['/shop/orders', '/-/static/app.css'], ['/shop/orders?shop=3']],
  },
  mysql: {
    version: 'mysqld --version',
    start: `options="--no-defaults --user=root --datadir=$PWD/data"; mysqld $options --initialize-insecure
exec mysqld $options --bind-address=127.0.0.1 --port="$PORT" --socket="$PWD/socket" --mysqlx=0`,
    client: 'mysql --no-defaults -n -h 127.0.0.1 -P "$PORT" -u root',
    setUp: `create database shop; use shop; create table orders as ${ROWS};`,
    probe: 'mysqladmin --no-defaults -S socket -u root ping',
    scrape: 'show global status; show global variables;',
    clicks: QUERIES,
  },
  redis: {
    version: 'redis-server --version',
    start: 'exec redis-server --bind 127.0.0.1 --port "$PORT"',
    client: 'redis-cli -p "$PORT"',
    setUp: 'set session:1 signed-in',
    probe: 'redis-cli -p "$PORT" ping',
    scrape: 'info all',
    clicks: [
      ['get session:1', 'expire session:1 3600', 'hgetall basket:1'],
      ['get session:1', 'hincrby basket:1 item 1'],
    ],
  },
  jetty: {
    version: 'dpkg-query -W libjetty9-java',
    start: `seq 4000 > index.html; seq 20000 > app.js; echo ok > healthz; seq 100 > metrics; cat > Main.java <<END
import org.eclipse.jetty.server.handler.*;
public class Main { public static void main(String[] none) throws Exception {
var server = new org.eclipse.jetty.server.Server(new java.net.InetSocketAddress("127.0.0.1", $PORT));
var files = new ResourceHandler(); files.setResourceBase(".");
var gzip = new org.eclipse.jetty.server.handler.gzip.GzipHandler(); gzip.setHandler(files);
server.setHandler(gzip); server.start(); } }
END
jars=.$(printf ':/usr/share/java/%s.jar' servlet-api jetty9-server jetty9-http jetty9-io jetty9-util)
javac -cp "$jars" Main.java; exec java -Xmx256m -cp "$jars" Main`,
    probe: '/healthz',
    scrape: '/metrics',
    clicks: [['/index.html', '/app.js'], ['/index.html']],
  },
  caddy: {
    version: 'caddy version',
    start: `seq 4000 > index.html; seq 20000 > app.js; cat > Caddyfile <<END
{
admin off
auto_https off
}
:$PORT {
bind 127.0.0.1
encode gzip
respond /healthz 200
metrics /metrics
file_server
}
END
HOME=$PWD exec caddy run`,
    probe: '/healthz',
    scrape: '/metrics',
    clicks: [['/', '/app.js'], ['/']],
  },
  fastapi: {
    version: 'uvicorn --version',
    start: `cat > shop.py <<END
import fastapi, os
app = fastapi.FastAPI()
app.get("/healthz")(lambda: "ok")
app.get("/metrics")(lambda: list(os.times()))
app.get("/orders")(lambda: [{"id": id, "shop": id % 17} for id in range(200)])
END
exec uvicorn --host 127.0.0.1 --port "$PORT" shop:app`,
    probe: '/healthz',
    scrape: '/metrics',
    clicks: [['/docs', '/openapi.json', '/orders'], ['/orders']],
  },
  verdaccio: {
    version: 'verdaccio --version',
    start: `echo '{ storage: storage, uplinks: {}, auth: { htpasswd: { file: users } }, packages: { "**": { access: $all } } }' > config.yaml
HOME=$PWD exec verdaccio --config config.yaml --listen "127.0.0.1:$PORT"`,
    probe: '/-/ping',
    scrape: '/-/ping',
    clicks: [
      ['/', '/-/verdaccio/data/packages', '/-/static/favicon.ico'],
      ['/-/verdaccio/data/search/shop'],
    ],
  },
  php: {
    version: 'php --version',
    start: `echo ok > healthz.php; echo '<?= memory_get_usage();' > metrics.php; seq 20000 > app.js
echo '<?php foreach (range(1, 500) as $id) echo "<p>", htmlspecialchars(json_encode(["id" => $id]));' > index.php
exec php -S "127.0.0.1:$PORT"`,
    probe: '/healthz.php',
    scrape: '/metrics.php',
    clicks: [['/', '/app.js'], ['/']],
  },
  influxdb: {
    version: 'dpkg-query -W influxdb',
    start: `export INFLUXDB_REPORTING_DISABLED=true INFLUXDB_BIND_ADDRESS=127.0.0.1:0 INFLUXDB_HTTP_BIND_ADDRESS=127.0.0.1:$PORT
INFLUXDB_META_DIR=$PWD/meta INFLUXDB_DATA_DIR=$PWD/data INFLUXDB_DATA_WAL_DIR=$PWD/wal exec influxd run -config /dev/null`,
    isStore: true,
    probe: '/ping',
    scrape: '/metrics',
    clicks: [
      [
        '/query?db=_internal&q=show measurements',
        '/query?db=_internal&q=select mean(*) from runtime where time > now() - 15m group by time(1m)',
      ],
      ['/query?db=_internal&q=select * from httpd order by time desc limit 20'],
    ],
  },
};
