services:
  chinchon:
    build: .
    env_file: .env
    environment:
      CHINCHON_DATABASE: /data/chinchon.db
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp

volumes:
  data:
