# Services for the allotment club's website
services:
  web:
    image: nginx:1.22
    ports:
      - "8080:80"
    restart: always
  web-staging:
    image: nginx:1.22
    ports:
      - "8081:80"
    restart: "no"
  db:
    image: postgres:15
    volumes:
      - ./data:/var/lib/postgresql/data
    restart: always
  cache:
    image: redis:7
    restart: always
  mail:
    image: mailhog:1.0
    ports:
      - "8025:8025"
